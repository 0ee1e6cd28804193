package dev.fuseline.flink.exchange;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fuseline.runtime.codec.ByteReader;
import dev.fuseline.runtime.codec.ByteWriter;
import dev.fuseline.runtime.codec.Codecs;
import dev.fuseline.runtime.spi.Batch;
import dev.fuseline.runtime.spi.RowLayout;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RowCodecTest {
    @Test
    void largeRowsWithNullsSurviveBeingCutIntoParcels() {
        RowCodec codec = new RowCodec(RowLayout.of(2, Codecs.STRING, Codecs.STRING, Codecs.STRING));
        Random random = new Random(1);
        Batch sent = codec.newBatch(200);
        sent.size = sent.capacity;
        Arrays.setAll(sent.words, at -> random.nextLong());
        Arrays.setAll(sent.refs, at -> random.nextInt(3) == 0 ? null : (at + " ").repeat(random.nextInt(2000)));

        Batch all = codec.newBatch(sent.capacity);
        int parcels = 0;
        for (int next = 0; next < sent.size; parcels++) {
            ByteWriter out = new ByteWriter();
            next = codec.write(sent, next, out);
            Batch received = codec.newBatch(sent.capacity);
            codec.read(new ByteReader(out.toByteArray()), received);
            for (int row = 0; row < received.size; row++) {
                all.copyRow(all.addRow(), received, row);
            }
        }

        assertTrue(parcels > 3, parcels + " parcels");
        assertArrayEquals(sent.words, all.words);
        assertArrayEquals(sent.refs, all.refs);
    }
}
