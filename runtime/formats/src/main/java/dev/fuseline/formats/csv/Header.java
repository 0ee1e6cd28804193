package dev.fuseline.formats.csv;

import dev.fuseline.runtime.binding.Field;
import dev.fuseline.runtime.binding.RecordType;
import java.util.ArrayList;
import java.util.List;

/**
 * The columns of a file.
 *
 * @param names the name of each column
 * @param fields the index of each column's field, or -1 if no field reads it
 * @param dataStart where the first row starts
 * @param quotesAll whether the file quotes every cell, so that quotes say nothing about a cell
 * @param trailingSeparator whether rows end with a separator that the header lacks
 */
record Header(
        CsvSyntax syntax,
        List<String> names,
        List<Integer> fields,
        int dataStart,
        boolean quotesAll,
        boolean trailingSeparator) {

    /** The columns of a file or a message that has no header. */
    static Header implied(RecordType<?> type, CsvDialect dialect, int dataStart) {
        List<String> names = new ArrayList<>();
        List<Integer> fields = new ArrayList<>();
        for (Field field : type.fields()) {
            names.add(field.name());
            fields.add(field.index());
        }
        return new Header(new CsvSyntax(dialect.separatorOrComma()), names, fields, dataStart, false, false);
    }

    /** How many cells a row must have: all but those of nameless columns at the end. */
    int requiredCells() {
        int count = names.size();
        while (count > 0 && names.get(count - 1).isEmpty()) {
            count--;
        }
        return count;
    }
}
