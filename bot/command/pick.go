package command

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/phrase"
	"tuppence/bot/phrase/question"
	"tuppence/gate/plan"
	"tuppence/models"
)

// This file reads which entries /edit and /delete mean.

// maxNameWords is the most words that a record's name can have.
const maxNameWords = plan.MaxNameChars / 2

// numberRun is one entry's number, or a range with both its ends.
type numberRun struct{ first, last models.Number }

var runPattern = regexp.MustCompile(`^#?([1-9]\d{0,17})(?:(?:[-–]|\.\.)#?([1-9]\d{0,17}))?$`)

// runsIn reads one typed word such as "60", "#60-100" or "60,61,". It gives nil for any other word.
func runsIn(word string) (runs []numberRun) {
	for piece := range strings.SplitSeq(strings.TrimSuffix(word, ","), ",") {
		match := runPattern.FindStringSubmatch(piece)
		if match == nil {
			return nil
		}
		first, _ := strconv.ParseInt(match[1], 10, 64)
		last := first
		if match[2] != "" {
			last, _ = strconv.ParseInt(match[2], 10, 64)
		}
		if last < first {
			return nil // "2026-12" is a month.
		}
		runs = append(runs, numberRun{models.Number(first), models.Number(last)})
	}
	return runs
}

// NamesNumbers reports whether a command's words start with an entry's number.
func NamesNumbers(args string) bool {
	first, _ := Cut(args)
	return runsIn(first) != nil
}

// leadingRuns reads the numbers and ranges at the start of a text. It gives those of each word, and what follows each word.
func leadingRuns(text string) (runs [][]numberRun, rests []string) {
	for {
		word, rest := Cut(text)
		found := runsIn(word)
		if found == nil {
			return runs, rests
		}
		runs, rests, text = append(runs, found), append(rests, rest), rest
	}
}

// cutRunsToEdit parts "60 61 category Fun" into its numbers and its change. A further number is an entry's if
// it follows a comma, starts with "#", or is a saved entry's before a named change. Otherwise "214 25 usd" would lose its amount.
func (c *Call) cutRunsToEdit() (runs []numberRun, change string, err error) {
	words, rests := leadingRuns(c.Args)
	if len(words) == 0 {
		return nil, c.Args, nil
	}
	typed, taken := strings.Fields(c.Args), 1
	for taken < len(words) && (strings.HasSuffix(typed[taken-1], ",") || strings.HasPrefix(typed[taken], "#")) {
		taken++
	}
	if taken < len(words) && c.Words.OpeningOf(rests[len(rests)-1], c.Words.Context) != phrase.NoOpening {
		last, err := c.Reader.LastNumber()
		if err != nil {
			return nil, "", err
		}
		if !slices.ContainsFunc(slices.Concat(words[taken:]...), func(run numberRun) bool { return run.first > last }) {
			taken = len(words)
		}
	}
	return slices.Concat(words[:taken]...), rests[taken-1], nil
}

// numbersIn lists the entries of some runs. A range holds only the live entries that the caller sees in full.
// A number by itself is kept whatever it names, so that a wrong one is refused.
func (c *Call) numbersIn(runs []numberRun) (numbers []models.Number, err error) {
	slices.SortFunc(runs, func(a, b numberRun) int { return cmp.Compare(a.first, b.first) })
	var readTo models.Number
	for _, run := range runs {
		found := []models.Number{run.first}
		if run.first != run.last {
			found, err = c.Reader.NumbersBetween(max(run.first, readTo+1), run.last, models.MaxBatch+1)
			if err != nil {
				return nil, fmt.Errorf("list the entries of a range: %w", err)
			}
			readTo = max(readTo, run.last)
		}
		if numbers = append(numbers, found...); len(numbers) > models.MaxBatch {
			return nil, tooManyPicked()
		}
	}
	if len(numbers) == 0 {
		return nil, models.Refuse("none_in_range")
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}

func tooManyPicked() error {
	return models.Refuse("too_many_picked", models.NumberArg(models.MaxBatch))
}

// lastEntry is the entry that "last" means.
func (c *Call) lastEntry() ([]models.Number, error) {
	number, err := c.Reader.LastOwn()
	if err != nil {
		return nil, fmt.Errorf("find the member's last entry: %w", err)
	}
	if number == 0 {
		return nil, models.Refuse("no_last_entry")
	}
	return []models.Number{number}, nil
}

// cutArrow parts a text at "->" or "→", which says exactly where the words that pick entries end.
func cutArrow(text string) (before, after string, found bool) {
	before, after, found = strings.Cut(strings.ReplaceAll(text, "->", "→"), "→")
	return strings.TrimSpace(before), strings.TrimSpace(after), found
}

// cutChange parts "amazon 2026 category Shopping" where its change begins: at an arrow, at the first field that is
// named or, with none, at the last tags or kind. It reports false if no word begins a change.
func (c *Call) cutChange(text string) (filter, change string, found bool) {
	if filter, change, found = cutArrow(text); found {
		return filter, change, true
	}
	words := strings.Fields(text)
	at, previous := 0, phrase.NoOpening
	for i := 1; i < len(words); i++ {
		ahead := strings.Join(words[i:min(len(words), i+maxClauseWords)], " ")
		opening := c.Words.OpeningOf(ahead, c.Words.Context)
		moreTags := previous == phrase.ValueOpening && strings.HasPrefix(words[i-1], "#") && strings.HasPrefix(words[i], "#")
		if opening != phrase.NoOpening && !moreTags {
			at = i
		}
		if opening == phrase.FieldOpening {
			break
		}
		previous = opening
	}
	return strings.Join(words[:at], " "), strings.Join(words[at:], " "), at > 0
}

// matching lists the entries that some filter words pick, and says how the words were read.
// It counts no entry that the caller does not see in full.
func (c *Call) matching(filter string) (numbers []models.Number, understood chat.Line, err error) {
	if first, _ := Cut(filter); runPattern.MatchString(first) && runsIn(first) == nil && !monthPattern.MatchString(first) {
		return nil, nil, c.usage() // A range of numbers that runs backwards must not be read as one of amounts.
	}
	reading, err := c.questions().Filter(filter)
	if err != nil {
		return nil, nil, err
	}
	limit := reading.Limit
	if reading.Topic == question.One {
		limit = max(limit, 1)
	}
	if reading.Query.PicksAll() && limit == 0 {
		return nil, nil, c.usage()
	}
	understood = c.View.Subject(reading.Query)
	if reading.Widened != "" {
		// A question may take a word such as "petrol" for its whole category. A change must not.
		return nil, nil, models.Refuse("none_picked", models.TextArg(reading.Widened))
	}
	entries, more, err := c.Reader.Matching(reading.Query, min(cmp.Or(limit, models.MaxBatch), models.MaxBatch))
	if err != nil {
		return nil, nil, fmt.Errorf("list the entries to change: %w", err)
	}
	if more && (limit == 0 || limit > models.MaxBatch) {
		return nil, nil, tooManyPicked()
	}
	for _, e := range entries {
		if !e.Masked {
			numbers = append(numbers, e.Number)
		}
	}
	if len(numbers) == 0 {
		return nil, nil, models.Refuse("none_picked", models.TextArg(understood.String()))
	}
	slices.Sort(numbers)
	return numbers, c.View.Say("many.picked", understood), nil
}

var monthPattern = regexp.MustCompile(`^\d{4}-\d\d$`)

// startsWithPeriod reports whether the "last" that starts some filter words belongs to a date, as in "last month".
func (c *Call) startsWithPeriod(filter string) bool {
	words := c.questions()
	_, rest := Cut(filter)
	with, err := words.Filter(filter)
	without, _ := words.Filter(rest) // Words that are no filter by themselves name no days.
	return err == nil && with.Query.Days != models.Days{} && with.Query.Days != without.Query.Days
}
