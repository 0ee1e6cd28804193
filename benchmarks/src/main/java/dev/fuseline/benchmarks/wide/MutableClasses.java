package dev.fuseline.benchmarks.wide;

import dev.fuseline.Count;
import dev.fuseline.KeyBy;
import dev.fuseline.Pipeline;
import dev.fuseline.Transform;
import dev.fuseline.benchmarks.engines.FlinkJob;
import dev.fuseline.benchmarks.harness.Trial;
import dev.fuseline.benchmarks.wide.Orders.Order;
import java.util.function.Consumer;

/** Mutable objects, changed in place twice and then shuffled. Fuseline copies them at every step; Flink does not. */
@Pipeline
class MutableClasses extends OrderCase {
    public static final class Cart implements Digestible {
        public long customer;
        public int product;
        public long cents;
        public String coupon = "";

        static Cart of(Order order) {
            Cart cart = new Cart();
            cart.customer = order.customer();
            cart.product = order.product();
            cart.cents = order.cents();
            return cart;
        }

        Cart discount() {
            coupon = product % 4 == 0 ? "spring" : "none";
            cents -= product % 4 == 0 ? cents / 10 : 0;
            return this;
        }

        Cart tax() {
            cents += cents / 5;
            return this;
        }

        @Override
        public long customer() {
            return customer;
        }

        @Override
        public long digest() {
            return customer + product + cents + coupon.length();
        }
    }

    MutableClasses(long records) {
        super(records);
    }

    @Transform(from = "orders")
    Cart carts(Order order) {
        return Cart.of(order);
    }

    @Transform
    Cart discounted(Cart cart) {
        return cart.discount();
    }

    @Transform
    Cart taxed(Cart cart) {
        return cart.tax();
    }

    @Transform
    @KeyBy("customer")
    void results(Cart cart, @Count long count, Consumer<Result> out) {
        Digestible.emit(cart, count, out);
    }

    static void onFlink(Trial trial) throws Exception {
        FlinkJob job = new FlinkJob(trial);
        Digestible.numberOnFlink(
                job, Orders.onFlink(job).map(Cart::of).map(Cart::discount).map(Cart::tax));
    }
}
