package dev.fuseline.conformance.engine;

import static dev.fuseline.testsupport.Expect.assertMentions;
import static dev.fuseline.testsupport.Expect.until;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.fuseline.Chain;
import dev.fuseline.Count;
import dev.fuseline.EventTime;
import dev.fuseline.KeyBy;
import dev.fuseline.Parallelism;
import dev.fuseline.Pipeline;
import dev.fuseline.Sink;
import dev.fuseline.Source;
import dev.fuseline.State;
import dev.fuseline.Transform;
import dev.fuseline.Window;
import dev.fuseline.io.Input;
import dev.fuseline.runtime.Job;
import dev.fuseline.runtime.JobHandle;
import dev.fuseline.runtime.JobRefusedException;
import dev.fuseline.runtime.JobState;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A changed pipeline resumes from the old one's checkpoint, or is refused with the difference. */
@EngineTest
@SuppressWarnings("SameNameButDifferent") // Each version of the pipeline has its own version of a type.
class UpgradeTest {
    record Visit(long id, int user, int page) {}

    /** What every version has. */
    interface Site {
        Rig rig();

        @Source
        default Input<Long> ids() {
            return rig().input;
        }

        @Transform(from = "ids")
        default Visit visits(long id) {
            return new Visit(id, (int) (id % 2), (int) (id % 5));
        }
    }

    static final class Rig {
        final Shards<Long> input = Shards.numbers(1, 8);
        final Log rows = new Log();
    }

    @Pipeline
    record Original(Rig rig) implements Site {
        enum Tier {
            NEW,
            REGULAR
        }

        static final class Profile {
            int visits;
            Tier tier = Tier.NEW;
        }

        @Sink(from = "visits")
        @KeyBy("user")
        void profiles(Visit visit, @State Profile profile) {
            profile.tier = ++profile.visits > 1 ? Tier.REGULAR : Tier.NEW;
        }
    }

    @Pipeline
    @Chain(Chain.Mode.DISABLE)
    record Grown(Rig rig) implements Site {
        enum Tier {
            BANNED,
            REGULAR,
            NEW
        }

        static final class Profile {
            String greeting = "hello";
            Tier tier = Tier.NEW;
            long visits;
        }

        @Sink(from = "visits")
        @KeyBy("user")
        @Parallelism(3)
        void profiles(Visit visit, @State Profile profile) {
            rig.rows.accept(List.of(visit.id(), ++profile.visits, profile.tier, profile.greeting)
                    .toString());
        }

        @Sink(from = "visits")
        @Window(untilEnd = true)
        void added(@Count long visits) {
            rig.rows.accept("added " + visits);
        }
    }

    @Pipeline
    record Shrunk(Rig rig) implements Site {
        static final class Profile {
            short visits;
        }

        @Sink(from = "visits")
        @KeyBy("user")
        void profiles(Visit visit, @State Profile profile) {
            rig.rows.accept(visit.id() + " " + ++profile.visits);
        }
    }

    @Pipeline
    record Renamed(Rig rig) implements Site {
        @Sink(from = "visits")
        @KeyBy("user")
        void customers(Visit visit, @State Original.Profile profile) {}
    }

    @Pipeline
    record Rekeyed(Rig rig) implements Site {
        @Sink(from = "visits")
        @KeyBy("page")
        void profiles(Visit visit, @State Original.Profile profile) {}
    }

    @Pipeline
    record PerSubtask(Rig rig) implements Site {
        @Sink(from = "visits")
        void profiles(Visit visit, @State Original.Profile profile) {}
    }

    @Pipeline
    record Windowed(Rig rig, Duration size) {
        @Source
        @EventTime(maxDelay = "0s", late = EventTime.Late.FAIL)
        Input<Long> ids() {
            return rig.input;
        }

        @Sink
        @Window(size = "${size}")
        void windows(@Count long count) {}
    }

    private final Rig rig = new Rig();
    private final Log notices = new Log();

    @TempDir
    Path checkpoints;

    @Test
    void hintsMayChangeAndOperatorsFieldsAndConstantsMayBeAdded() {
        stopHalfway(original());

        resume(UpgradeTest_GrownJob.of(() -> new Grown(rig))).run();

        assertEquals(
                List.of(
                        "[4, 3, REGULAR, hello]",
                        "[5, 3, REGULAR, hello]",
                        "[6, 4, REGULAR, hello]",
                        "[7, 4, REGULAR, hello]",
                        "added 4"),
                rig.rows.sorted());
    }

    @Test
    void aLostFieldAndANarrowedNumberAreRefusedUntilTheStateIsDropped() {
        stopHalfway(original());
        Job shrunk = resume(UpgradeTest_ShrunkJob.of(() -> new Shrunk(rig)));

        assertRefused(shrunk, "tier", "visits", "short", "--drop-state profiles.profile");
        shrunk.dropState("profiles.profile").run();

        assertEquals(List.of("4 1", "5 1", "6 2", "7 2"), rig.rows.sorted());
        assertMentions(notices, "Dropping the state profiles.profile");
    }

    @Test
    void stateThatNothingClaimsIsRefused() {
        stopHalfway(original());

        assertRefused(
                resume(UpgradeTest_RenamedJob.of(() -> new Renamed(rig))),
                "profiles.profile: nothing in the pipeline claims its 2 entries",
                "customers.profile");
    }

    @Test
    void stateUnderAnotherKeyIsRefused() {
        stopHalfway(original());

        assertRefused(resume(UpgradeTest_RekeyedJob.of(() -> new Rekeyed(rig))), "profiles.profile", "user", "page");
        assertRefused(resume(perSubtask()), "it was keyed state and is now per-subtask state");
    }

    @Test
    void windowsOfAnotherSizeAreRefused() {
        stopHalfway(UpgradeTest_WindowedJob.of(() -> new Windowed(rig, Duration.ofSeconds(1))));

        assertRefused(resume(UpgradeTest_WindowedJob.of(() -> new Windowed(rig, Duration.ofSeconds(2)))), "windows.");
    }

    @Test
    void perSubtaskStateRefusesAnotherParallelism() {
        stopHalfway(perSubtask());

        assertRefused(resume(perSubtask()).parallelism(3), "written at parallelism 2", "now has 3");

        rig.input.upTo(4);
        JobHandle job = Checks.running(configure(perSubtask()).start());
        assertMentions(assertThrows(JobRefusedException.class, () -> job.rescale(3)), "profiles", "must stay 2");
        job.cancel();
    }

    private Job original() {
        return UpgradeTest_OriginalJob.of(() -> new Original(rig));
    }

    private Job perSubtask() {
        return UpgradeTest_PerSubtaskJob.of(() -> new PerSubtask(rig));
    }

    private void stopHalfway(Job job) {
        rig.input.upTo(4);
        JobHandle handle = configure(job).start();
        until("half is read", () -> handle.status().recordsRead() == 4);
        handle.stop();
        assertEquals(JobState.STOPPED, handle.await().state());
    }

    private Job resume(Job job) {
        rig.input.upTo(8);
        return configure(job);
    }

    private Job configure(Job job) {
        return job.parallelism(2).checkpointDirectory(checkpoints).notices(notices);
    }

    private void assertRefused(Job job, String... parts) {
        assertMentions(assertThrows(JobRefusedException.class, job::run), parts);
        assertEquals(List.of(), rig.rows.lines());
    }
}
