package dev.fuseline.runtime.checkpoint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.metrics.Metric;
import dev.fuseline.runtime.spi.StoredState.Scope;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointFileTest {
    private static final List<Long> VALUES = List.of(3L, 1L, 4096L);

    private static final List<Metric> COUNTS = List.of(new Metric("clicks", "late", Metric.Kind.LATE, 5L));

    @TempDir
    Path folder;

    private byte[] intact;

    @BeforeEach
    void write() throws IOException {
        StateCopy state = StateCopy.of(new Numbers(Scope.KEYED, VALUES), 0, 1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CheckpointFile.write(
                new Checkpoint(7, "Words", "job-1", 1234, Checkpoint.Occasion.STOP, COUNTS, List.of(state)),
                out,
                ProtocolProbe.NONE);
        intact = out.toByteArray();
    }

    @Test
    void whatIsWrittenIsRead() throws IOException {
        Checkpoint read = read(intact);

        assertEquals(new Checkpoint(7, "Words", "job-1", 1234, Checkpoint.Occasion.STOP, COUNTS, read.states()), read);
        Numbers restored = new Numbers(Scope.KEYED);
        new Restore(read.states(), List.of()).into(restored, 0, 1);
        assertEquals(VALUES, restored.values());
    }

    @Test
    void aChangeToAnyByteIsNoticed() {
        for (int position = 0; position < intact.length; position++) {
            for (int bit : new int[] {0x01, 0x80}) {
                byte[] changed = intact.clone();
                changed[position] ^= (byte) bit;
                assertThrows(DamagedCheckpointException.class, () -> read(changed), "byte " + position);
            }
        }
    }

    @Test
    void anyOtherLengthIsNoticed() {
        for (int length = 0; length < intact.length + 10; length++) {
            byte[] resized = Arrays.copyOf(intact, length);
            if (length != intact.length) {
                assertThrows(DamagedCheckpointException.class, () -> read(resized), length + " bytes");
            }
        }
    }

    @Test
    void aLaterVersionIsNotMistakenForDamage() {
        ByteBuffer file = ByteBuffer.wrap(intact);
        int headerLength = file.getInt(8);
        file.putInt(12, CheckpointFile.VERSION + 1);
        CRC32C checksum = new CRC32C();
        checksum.update(intact, 12, headerLength);
        file.putInt(12 + headerLength, (int) checksum.getValue());

        IOException refusal = assertThrows(IOException.class, () -> read(intact));

        assertFalse(refusal instanceof DamagedCheckpointException);
        assertTrue(refusal.getMessage().contains("format version " + (CheckpointFile.VERSION + 1)));
    }

    private Checkpoint read(byte[] bytes) throws IOException {
        return CheckpointFile.read(Files.write(folder.resolve("checkpoint"), bytes));
    }
}
