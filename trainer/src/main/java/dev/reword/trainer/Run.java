package dev.reword.trainer;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * The settings of a training run that may change when it is resumed.
 *
 * @param file where the checkpoint goes
 * @param budget when to stop
 * @param interval the training time between checkpoints
 * @param cuda whether to train on the first GPU
 * @param log takes lines of progress
 */
public record Run(
    Path file, Budget budget, Duration interval, boolean cuda, Consumer<String> log) {}
