package dev.fuseline.runtime.launch;

import java.util.Iterator;
import java.util.ServiceLoader;

/** Finds the module behind an option, or says which dependency is missing. */
final class OptionalModule {
    private OptionalModule() {}

    static <T> T load(Class<T> service, Option option, String artifact, Program program) {
        Iterator<T> providers =
                ServiceLoader.load(service, program.getClass().getClassLoader()).iterator();
        if (providers.hasNext()) {
            return providers.next();
        }
        throw new UsageException("--" + option.key + " needs " + artifact + ", which is not on the class path."
                + " Add the dependency dev.fuseline:" + artifact + ", in the version of fuseline-runtime.");
    }
}
