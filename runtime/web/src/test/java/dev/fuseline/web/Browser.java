package dev.fuseline.web;

import dev.fuseline.testsupport.Prerequisites;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, found on the PATH, that reaches nothing but the loopback address. */
final class Browser implements AutoCloseable {
    // Selenium warns that it has no DevTools bindings for this Chromium, and these tests need none.
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1360,1000");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    void open(URI address) {
        driver.get(address.toString());
    }

    /** Waits until the visible text of the matching elements, one a line, holds a match of {@code regex}. */
    void shows(String selector, String regex) throws Exception {
        String text = "return [...document.querySelectorAll(arguments[0])].filter((e) => e.checkVisibility())"
                + ".map((e) => e.innerText.replace(/\\s+/g, ' ')).join('\\n')";
        Waiting.until(() -> (String) driver.executeScript(text, selector), regex);
    }

    void click(String selector) {
        try {
            driver.findElement(By.cssSelector(selector)).click();
        } catch (StaleElementReferenceException redrawn) {
            click(selector);
        }
    }

    void type(String selector, String text) {
        driver.findElement(By.cssSelector(selector)).clear();
        driver.findElement(By.cssSelector(selector)).sendKeys(text);
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    /** What scripts threw, and what the page was not allowed to load, since the last call. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource") || message.contains("/static/"))
                .toList();
    }

    /** Leaves a picture in target/screenshots, for people to look at. */
    void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static File onPath(String program) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
        Prerequisites.require(found.isPresent(), program + " is not on the PATH");
        return found.orElseThrow().toFile();
    }
}
