package dev.fuseline.formats.csv;

import dev.fuseline.formats.read.TextFile;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.formats.text.DateSpelling;
import dev.fuseline.formats.text.NumberSpelling;
import dev.fuseline.formats.text.Scalars;
import dev.fuseline.formats.text.Spelling;
import dev.fuseline.formats.text.Spelling.DateOrder;
import dev.fuseline.formats.text.Spelling.DecimalMark;
import dev.fuseline.formats.text.Types;
import dev.fuseline.runtime.binding.Kind;
import dev.fuseline.runtime.binding.RecordType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the first megabyte of a file proves about its numbers and dates: beside {@code 12,5} or {@code 25/12/2024},
 * {@code 1,234} and {@code 03/04/2024} have only one reading. Every reader of the file looks at the same bytes, so the
 * verdict does not depend on how the file is split. It is read when the first such value turns up, on any thread.
 */
final class Sample {
    private final TextFile file;
    private final Header header;
    private final RecordType<?> type;

    // Guarded by this. For each column, and then for the whole file: the marks and orders that its values prove.
    private @Nullable List<Set<Enum<?>>> proven;

    Sample(TextFile file, Header header, RecordType<?> type) {
        this.file = file;
        this.header = header;
        this.type = type;
    }

    Spelling.Clues cluesFor(int column) {
        boolean commas = header.syntax().separator() == ',';
        return new Spelling.Clues() {
            @Override
            public boolean dotIsDecimal() {
                return commas;
            }

            @Override
            public @Nullable DecimalMark mark() {
                if (commas) {
                    return proven(header.names().size()).contains(DecimalMark.COMMA) ? null : DecimalMark.POINT;
                }
                return only(column, DecimalMark.POINT, DecimalMark.COMMA);
            }

            @Override
            public @Nullable DateOrder order() {
                return only(column, DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST);
            }
        };
    }

    /** The one of the two that the column proves; or, if it proves neither, that the file does. */
    private <E extends Enum<E>> @Nullable E only(int column, E first, E second) {
        Set<Enum<?>> facts = proven(column);
        if (!facts.contains(first) && !facts.contains(second)) {
            facts = proven(header.names().size());
        }
        return facts.contains(first) == facts.contains(second) ? null : facts.contains(first) ? first : second;
    }

    private synchronized Set<Enum<?>> proven(int column) {
        if (proven == null) {
            try {
                proven = read(file.head(HeaderFinder.MOST_HEAD_BYTES));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return proven.get(column);
    }

    private List<Set<Enum<?>>> read(TextFile.Head head) {
        List<Set<Enum<?>>> facts = new ArrayList<>();
        for (int i = 0; i <= header.names().size(); i++) {
            facts.add(new HashSet<>());
        }
        byte[] bytes = head.bytes();
        Cells.Texts cells = new Cells.Texts();
        int at = header.dataStart();
        while (at < bytes.length) {
            int end = header.syntax().rowEnd(bytes, at, bytes.length);
            if (end < 0 && !head.whole()) {
                break;
            }
            int to = end < 0 ? bytes.length : end - 1;
            try {
                header.syntax().readRow(new String(bytes, at, to - at, StandardCharsets.UTF_8), cells);
                note(cells.texts(), facts);
            } catch (BadValue e) {
                // A broken row proves nothing. Its reader reports it.
            }
            at = to + 1;
        }
        return facts;
    }

    private void note(List<String> row, List<Set<Enum<?>>> facts) {
        int columns = header.names().size();
        int most = header.trailingSeparator() ? columns + 1 : columns;
        if (row.size() < header.requiredCells() || row.size() > most) {
            return;
        }
        for (int column = 0; column < header.requiredCells(); column++) {
            int field = header.fields().get(column);
            Kind kind = field < 0
                    ? Kind.OTHER
                    : Types.valueType(type.fields().get(field)).kind();
            Enum<?> fact = Scalars.isNumber(kind)
                    ? NumberSpelling.provenMark(row.get(column))
                    : Scalars.isDate(kind) ? DateSpelling.provenOrder(row.get(column)) : null;
            if (fact != null) {
                facts.get(column).add(fact);
                facts.get(columns).add(fact);
            }
        }
    }
}
