package dev.fuseline;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names a slot sharing group: only subtasks of one group share a slot. On a method it holds for that operator and is
 * inherited downstream; on the class it is the job's default group.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface SlotGroup {
    /** The group's name. */
    String value();
}
