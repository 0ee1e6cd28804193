package dev.fuseline.processor.types;

/**
 * Why a type cannot serve some purpose.
 *
 * @param path leads from the type to the part at fault, such as {@code Order.lines[].socket}
 * @param reason a clause about that part, such as "Socket has no built-in codec"
 * @param fix a clause in the imperative
 */
public record TypeProblem(String path, String reason, String fix) {
    /** Whole sentences: the path, the reason and the fix. */
    public String message() {
        return (reason.startsWith(path + " ") ? "" : "At " + path + ", ") + reason + ". " + Mirrors.capitalized(fix)
                + ".";
    }
}
