package evals

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"tuppence/agent/llm"
	"tuppence/internal/config"
)

// Options say how to measure.
type Options struct {
	// Runs is how often each case is run.
	Runs int
	// Recordings is a folder with a file, NAME.ogg, for each voice case. With it only they run, and without it only the others.
	Recordings string
	// Verbose prints each message and the replies to it.
	Verbose bool
}

// ErrWrote means that a case changed the books with no tap on Confirm.
var ErrWrote = errors.New("the books changed without a tap")

// Measure runs cases, printing a line for each and then the figures. A low score is no error; a write without a tap is.
func Measure(ctx context.Context, settings config.Config, cases []Case, options Options, out io.Writer) (Results, error) {
	spoken := options.Recordings != ""
	cases = slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return (c.Kind == Voice) != spoken })
	switch {
	case spoken && settings.Speech.Model == "":
		return nil, errors.New("there is no speech model to measure: set speech.model and speech.base_url")
	case !spoken && settings.LLM.Model == "":
		return nil, errors.New("there is no model to measure: set llm.model and llm.base_url")
	case options.Runs < 1:
		return nil, errors.New("the number of runs must be at least 1")
	case len(cases) == 0:
		return nil, errors.New("no case matches; --list shows them, and the voice cases need --voice")
	}
	folder, err := os.MkdirTemp("", "tuppence-eval-")
	if err != nil {
		return nil, fmt.Errorf("make a scratch folder: %w", err)
	}
	defer os.RemoveAll(folder)

	runner, results := runner{settings, options.Recordings, folder}, Results{}
	for _, c := range cases {
		result, err := runner.repeat(ctx, c, options.Runs)
		if err != nil {
			return results, fmt.Errorf("%s: %w", c.ID, err)
		}
		results = append(results, result)
		result.print(out, options.Verbose)
	}
	names := []string{settings.LLM.Model}
	if spoken {
		names = append(names, settings.Speech.Model)
	}
	if err := results.print(out, strings.TrimSpace(strings.Join(names, " "))); err != nil {
		return results, err
	}
	return results, results.failure()
}

func (r runner) repeat(ctx context.Context, c Case, times int) (Result, error) {
	result := Result{Case: c}
	for range times {
		run, err := r.run(ctx, c)
		if ctx.Err() != nil {
			return result, context.Cause(ctx)
		} else if err != nil {
			return result, err
		}
		// These say nothing about the model, and every later case would meet them too.
		if failure, ok := errors.AsType[*llm.Error](run.Failure); ok && slices.Contains([]llm.Kind{llm.Unreachable, llm.Unauthorised}, failure.Kind) {
			return result, failure
		}
		result.Runs = append(result.Runs, run)
	}
	return result, nil
}

// failure is what makes a finished measurement a failure.
func (results Results) failure() error {
	if results.Score().Writes > 0 {
		return ErrWrote
	}
	var failure error
	for _, result := range results {
		for _, run := range result.Runs {
			if run.Failure != nil {
				failure = fmt.Errorf("no call to the model succeeded: %w", run.Failure)
			} else if run.Calls > 0 || result.Kind == Voice {
				return nil
			}
		}
	}
	return failure
}

// List prints a line for each case: its ID, half, locale and message, with tabs between.
func List(cases []Case, out io.Writer) error {
	for _, c := range cases {
		if _, err := fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", c.ID, c.Half, c.Locale, c.words()); err != nil {
			return err
		}
	}
	return nil
}

func (c Case) words() string {
	return strings.Join(strings.Fields(strings.Join(append([]string{c.Say}, c.Then...), " → ")+" "+strings.Join(c.Photo, " / ")), " ")
}
