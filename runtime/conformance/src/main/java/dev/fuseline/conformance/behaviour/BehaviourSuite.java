package dev.fuseline.conformance.behaviour;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Timeout;

/** The whole suite. An engine's test extends this class. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
public abstract class BehaviourSuite {
    protected abstract Engine engine();

    @Nested
    class Graphs extends GraphBehaviour {
        Graphs() {
            super(engine());
        }
    }

    @Nested
    class Connectors extends ConnectorBehaviour {
        Connectors() {
            super(engine());
        }
    }

    @Nested
    class Windows extends WindowBehaviour {
        Windows() {
            super(engine());
        }
    }

    @Nested
    class Joins extends JoinBehaviour {
        Joins() {
            super(engine());
        }
    }

    @Nested
    class States extends StateBehaviour {
        States() {
            super(engine());
        }
    }

    @Nested
    class Time extends TimeBehaviour {
        Time() {
            super(engine());
        }
    }

    @Nested
    class Lifetime extends LifetimeBehaviour {
        Lifetime() {
            super(engine());
        }
    }
}
