package dev.fuseline.processor.write.task;

import com.palantir.javapoet.NameAllocator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Names the members and locals of one task class after the user's code, clear of each other and of what it inherits. */
final class Names {
    // The fixed locals of generated methods, the fields of FusedTask, and the packages that a variable would obscure.
    private static final List<String> VARIABLES = split("at batch before call chunk context counts dev e edge ended"
            + " hash i inputWatermark j java keyHead keyTail last left limit longs maxCalls more observed pipelines result right row size"
            + " slot sourceRecords subtask table time to from watermark words NEVER");

    // Those of FusedTask, of Object, and of the consumers from which the task's methods are called.
    private static final List<String> METHODS = split("accept advance advanceClock advanceWatermark andThen clone close"
            + " connect emitPartials equals failed finalize finish flush gate gates getClass hashCode"
            + " hasPendingOutput hooks iterate iteratorOf nonNull notify notifyAll open outbox poll prepareSnapshot"
            + " process read reject reportCounts resume rethrowFailure settleCounts sourceRecords states stored toString typed"
            + " untimedWatermark usesClock wait watermarkOf yield");

    private static final Pattern KEY_PART = Pattern.compile("key\\d*");
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}_]+");

    private final Set<String> variables = new HashSet<>(VARIABLES);
    private final Set<String> methods = new HashSet<>(METHODS);
    private final Map<String, String> locals = new HashMap<>();

    /** A local that stands for something of the user's. Methods share it. */
    String local(String usersName) {
        return locals.computeIfAbsent(
                usersName, name -> claim(variables, KEY_PART.matcher(name).matches() ? name + "Record" : name));
    }

    /** A new field, or a local that is no other method's. The words are joined in camel case. */
    String variable(String words) {
        return claim(variables, words);
    }

    String method(String words) {
        return claim(methods, words);
    }

    static String camelCase(String words) {
        StringBuilder name = new StringBuilder();
        WORD_BREAK.splitAsStream(words).filter(word -> !word.isEmpty()).forEach(word -> {
            name.append(name.isEmpty() ? word : capitalized(word));
        });
        return name.isEmpty() ? "unnamed" : NameAllocator.toJavaIdentifier(name.toString());
    }

    static String capitalized(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    private static String claim(Set<String> taken, String words) {
        // An initial capital could obscure a type.
        String camel = camelCase(words);
        String wanted = Character.toLowerCase(camel.charAt(0)) + camel.substring(1);
        String name = wanted;
        for (int number = 2; SourceVersion.isKeyword(name) || !taken.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }

    private static List<String> split(String names) {
        return List.of(names.split(" "));
    }
}
