package dev.fuseline.conformance.types;

import static dev.fuseline.conformance.types.CodecTest.assertFails;
import static dev.fuseline.conformance.types.CodecTest.twins;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fuseline.conformance.types.Fixtures.Pair;
import java.time.Instant;
import java.util.BitSet;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SuppliedCodecTest {
    private static final TypeProbe PROBE = TypeProbe.of("""
            class Subjects {
                Pair<Locale, BitSet> custom; Date date;

                @CodecFor static Codec<Locale> locales() {
                    return new Codec<>() {
                        public void write(Locale v, DataOutput out) throws IOException { out.writeUTF(v.toLanguageTag()); }
                        public Locale read(DataInput in) throws IOException { return Locale.forLanguageTag(in.readUTF()); }
                    };
                }
                @CodecFor Codec<BitSet> bits() throws Exception {
                    return new Codec<>() {
                        public void write(BitSet v, DataOutput out) throws IOException { out.writeLong(v.toLongArray()[0]); }
                        public BitSet read(DataInput in) throws IOException { return BitSet.valueOf(new long[] {in.readLong()}); }
                    };
                }
                @CodecFor static Codec<Date> lopsided() {
                    return new Codec<>() {
                        public void write(Date v, DataOutput out) throws IOException { out.writeLong(v.getTime()); }
                        public Date read(DataInput in) throws IOException { return new Date(in.readInt()); }
                    };
                }
            }
            """);

    @Test
    void suppliedCodecsServeInsideOtherTypes() {
        BitSet bits = BitSet.valueOf(new long[] {5});
        List<Object> twins = twins(PROBE.codec("custom"), new Pair<>(Locale.CANADA_FRENCH, bits));
        bits.clear();
        twins.forEach(twin -> assertEquals("Pair[first=fr_CA, second={0, 2}]", twin.toString()));
    }

    @Test
    void aSuppliedCodecThatReadsTooLittleIsCaught() {
        assertFails("codec of Date left 4", () -> PROBE.codec("date").copy(Date.from(Instant.EPOCH)));
    }
}
