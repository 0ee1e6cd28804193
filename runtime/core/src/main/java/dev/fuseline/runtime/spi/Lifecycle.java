package dev.fuseline.runtime.spi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lifecycle methods of a chain's operators. They open from the tail, and flush and close from the head. */
public final class Lifecycle {
    /** A call of one lifecycle method. */
    public interface Hook {
        void run() throws Throwable;
    }

    /** The lifecycle methods of one operator. */
    public static final class Hooks {
        private final String operator;
        private final List<Hook> open = new ArrayList<>();
        private final List<Hook> flush = new ArrayList<>();
        private final List<Hook> close = new ArrayList<>();

        private Hooks(String operator) {
            this.operator = operator;
        }

        public Hooks onOpen(Hook hook) {
            open.add(hook);
            return this;
        }

        public Hooks onFlush(Hook hook) {
            flush.add(hook);
            return this;
        }

        public Hooks onClose(Hook hook) {
            close.add(hook);
            return this;
        }

        private void run(List<Hook> hooks) {
            for (Hook hook : hooks) {
                try {
                    hook.run();
                } catch (Throwable e) {
                    throw new OperatorFailure(operator, e);
                }
            }
        }
    }

    private final List<Hooks> operators = new ArrayList<>();
    private int firstOpened = Integer.MAX_VALUE;

    Lifecycle() {}

    Hooks of(String operator) {
        for (Hooks hooks : operators) {
            if (hooks.operator.equals(operator)) {
                return hooks;
            }
        }
        Hooks hooks = new Hooks(operator);
        operators.add(hooks);
        return hooks;
    }

    void open() {
        for (int i = operators.size() - 1; i >= 0; i--) {
            firstOpened = i;
            operators.get(i).run(operators.get(i).open);
        }
    }

    void flush() {
        for (Hooks hooks : operators) {
            hooks.run(hooks.flush);
        }
    }

    void close() {
        @Nullable OperatorFailure first = null;
        for (int i = firstOpened; i < operators.size(); i++) {
            Hooks hooks = operators.get(i);
            for (Hook hook : hooks.close) {
                try {
                    hook.run();
                } catch (Throwable e) {
                    if (first == null) {
                        first = new OperatorFailure(hooks.operator, e);
                    } else {
                        first.addSuppressed(e);
                    }
                }
            }
        }
        firstOpened = Integer.MAX_VALUE;
        if (first != null) {
            throw first;
        }
    }
}
