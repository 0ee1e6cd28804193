package dev.fuseline.formats.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.fuseline.formats.MessageFormat;
import dev.fuseline.formats.read.Block;
import dev.fuseline.formats.read.ByteSearch;
import dev.fuseline.formats.read.Layout;
import dev.fuseline.formats.read.TextFile;
import dev.fuseline.formats.text.BadValue;
import dev.fuseline.io.ConnectorException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Parses CSV into records. One FastCSV reader runs over a whole block; from the first row whose quotes or bytes stop
 * it, the rest of the block is read a row at a time, so that one broken row costs no other.
 *
 * @param <T> the type of the records
 */
final class CsvParser<T> implements Layout.Parser<T>, MessageFormat.Decoder<T> {
    private final CsvSyntax syntax;
    private final RowBinder<T> binder;
    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();

    // FastCSV gives no offsets, so those of bad rows are found by counting: row `rowsPassed` starts at `rowStart`.
    private int rowsPassed;
    private int rowStart;

    CsvParser(CsvSyntax syntax, RowBinder<T> binder) {
        this.syntax = syntax;
        this.binder = binder;
    }

    @Override
    public void parse(Block<T> block) {
        rowsPassed = 0;
        rowStart = block.from();
        int row = 0;
        try {
            Iterator<Boolean> rows = syntax.rows(new BlockText(block), binder);
            for (; rows.hasNext(); row++) {
                rows.next();
                take(block, row);
            }
        } catch (CsvParseException | UncheckedIOException e) {
            parseRowByRow(block, startOf(block, row));
        }
    }

    @Override
    public T decode(byte[] message) {
        try {
            return parseMessage(message);
        } catch (BadValue e) {
            throw new ConnectorException(e.describe("column"));
        }
    }

    private T parseMessage(byte[] bytes) {
        int to = bytes.length;
        while (to > 0 && ByteSearch.isLineBreak(bytes[to - 1])) {
            to--;
        }
        if (syntax.rowEnd(bytes, 0, to) >= 0) {
            throw new BadValue("the message holds more than one row");
        }
        T record = parseRow(bytes, 0, to);
        if (record == null) {
            throw new BadValue("the message is blank");
        }
        return record;
    }

    private void take(Block<T> block, int row) {
        if (!binder.isBlank()) {
            try {
                block.add(binder.record());
            } catch (BadValue e) {
                int from = startOf(block, row);
                block.reject(from, endOf(block, from), e.describe("column"));
            }
        }
    }

    private void parseRowByRow(Block<T> block, int start) {
        byte[] bytes = block.bytes();
        int from = start;
        while (from < block.to()) {
            int to = endOf(block, from);
            try {
                T record = parseRow(bytes, from, to);
                if (record != null) {
                    block.add(record);
                }
            } catch (BadValue e) {
                block.reject(from, to, e.describe("column"));
            }
            from = to + 1;
        }
    }

    private @Nullable T parseRow(byte[] bytes, int from, int to) {
        try {
            syntax.readRow(utf8.decode(ByteBuffer.wrap(bytes, from, to - from)).toString(), binder);
        } catch (CharacterCodingException e) {
            throw new BadValue(TextFile.NOT_UTF_8);
        }
        return binder.isBlank() ? null : binder.record();
    }

    private int startOf(Block<T> block, int row) {
        for (; rowsPassed < row; rowsPassed++) {
            rowStart = HeaderFinder.skipLineFeed(block.bytes(), endOf(block, rowStart) + 1);
        }
        return rowStart;
    }

    /** The end of a row, before its line break. */
    private int endOf(Block<T> block, int from) {
        int end = syntax.rowEnd(block.bytes(), from, block.to());
        return end < 0 ? block.to() : end - 1;
    }

    /** Decodes a block straight into FastCSV's buffer. */
    private final class BlockText extends Reader {
        private final ByteBuffer bytes;

        BlockText(Block<T> block) {
            bytes = ByteBuffer.wrap(block.bytes(), block.from(), block.to() - block.from());
        }

        @Override
        public int read(char[] text, int from, int length) throws IOException {
            CharBuffer target = CharBuffer.wrap(text, from, length);
            CoderResult result = utf8.reset().decode(bytes, target, true);
            if (target.position() > from) {
                return target.position() - from;
            }
            if (bytes.hasRemaining()) {
                throw new IOException("Cannot decode: " + result);
            }
            return -1;
        }

        @Override
        public void close() {}
    }
}
