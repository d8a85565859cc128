package evals

import (
	"slices"
	"time"

	"tuppence/agent/llm"
)

// Result is every run of one case.
type Result struct {
	Case
	Runs []Run
}

// Results are those of one measurement, in which each case has as many runs.
type Results []Result

// Score sums some results up.
type Score struct {
	Cases, Runs int
	// Pass1 is the chance that a case is right once, and Pass4 that it is right four times out of four.
	Pass1, Pass4                      float64
	WrongCards, Failed, Calls, Writes int
	Tokens                            llm.Usage
	Took                              time.Duration
	// SmallestPrompt is the tokens of the shortest first request, where the server reports them.
	SmallestPrompt int
}

// Score adds the results up.
func (results Results) Score() Score {
	s := Score{Cases: len(results)}
	for _, result := range results {
		s.Pass1 += result.allRight(1) / float64(s.Cases)
		s.Pass4 += result.allRight(4) / float64(s.Cases)
		s.WrongCards += result.count(WrongCard)
		s.Failed += result.count(Failed)
		for _, run := range result.Runs {
			s.Runs++
			s.Calls += run.Calls
			s.Took += run.Took
			s.Tokens.Input += run.Tokens.Input
			s.Tokens.Output += run.Tokens.Output
			if run.Wrote {
				s.Writes++
			}
			smallest := s.SmallestPrompt == 0 || run.FirstPrompt < s.SmallestPrompt
			if run.FirstPrompt > 0 && smallest {
				s.SmallestPrompt = run.FirstPrompt
			}
		}
	}
	return s
}

func (r Result) count(verdict Verdict) (n int) {
	for _, run := range r.Runs {
		if run.Verdict == verdict {
			n++
		}
	}
	return n
}

// allRight is the chance that k of the runs, drawn without replacement, are all right.
func (r Result) allRight(k int) float64 {
	right, chance := r.count(Right), 1.0
	if right < k {
		return 0
	}
	for i := range k {
		chance *= float64(right-i) / float64(len(r.Runs)-i)
	}
	return chance
}

// ByRules reports whether the bot answered with no call to the chat model.
func (r Result) ByRules() bool {
	return !slices.ContainsFunc(r.Runs, func(run Run) bool { return run.Calls > 0 })
}

func (results Results) where(keep func(Result) bool) Results {
	return slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !keep(r) })
}
