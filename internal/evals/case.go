// Package evals measures a model on reference cases. Each case runs through the
// real bot on a scratch database, and is judged on the card or the figures that
// the server made. It never opens the household's own books, reaches nothing but
// the model and speech servers, and asks no model to judge.
package evals

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"regexp"

	"go.yaml.in/yaml/v3"

	"tuppence/models"
	"tuppence/models/money"
)

//go:embed cases
var caseFiles embed.FS

// Half is a fixed set of cases. Prompts are tuned on the first, and figures reported on the others.
type Half string

// The two halves, a small set for slow models, and all of them together.
const (
	Tune    Half = "tune"
	HeldOut Half = "held-out"
	Fresh   Half = "fresh"
	All     Half = "all"
)

var halves = []Half{Tune, HeldOut, Fresh}

// Kind is what a case tests. Each has a file.
type Kind string

// Voice cases need recordings, so they run only when those are given.
const Voice Kind = "voice"

var kinds = []Kind{"entry", "setup", "correction", "question", "choice", "refusal", "planted", "photo", "steps", Voice}

// Case is one message, the state of the books before it, and what should come of it.
type Case struct {
	// ID starts with the kind.
	ID   string
	Kind Kind `yaml:"-"`
	Half Half `yaml:"-"`
	// Locale is the household's.
	Locale string

	// Old messages, and the description of a Bank line, were confirmed days ago; Saved ones just now.
	Old, Saved []string
	Bank       string
	// Members are adults who have joined the household.
	Members []string

	Say string
	// Then holds the messages that follow Say, whatever the bot answers. The last reply is judged.
	Then []string
	// Photo is the text of a receipt, which is sent as a picture with Say as its caption.
	Photo []string
	// Reply sends Say in reply to the last receipt.
	Reply bool
	// Choose is the button that answers the question that the card must ask.
	Choose string

	// Card is all that Confirm would change. With none, there must be nothing to confirm.
	Card []Change
	// Figures must stand in the server's own part of the reply, in the household's currency.
	Figures []string
	// Shows must stand anywhere in the reply, and File wants a document with it.
	Shows []string
	File  bool
	// Asks wants a question back.
	Asks bool
}

// Change is one thing on a card. In a case, an empty field means the usual: an
// expense, today, in euros, from the default account or, for a correction, as it was.
type Change struct {
	// Kind is an entry's kind, or rule, budget, category, account, debt, goal, trip, filing, removal, stop or other.
	Kind string
	// Corrects is the description of the saved entry that it changes.
	Corrects string
	// Was is that entry's amount, where several have the description.
	Was string
	// Payer is the member whose entry it is.
	Payer    string
	Amount   string
	Currency money.Currency
	Date     models.Day
	Account  string
	To       string
	// Category is an everyday category's key or another's name. A new entry's is judged only if the case gives it.
	Category string
	// Name is a new record's, a debtor's or a corrected description. It too is judged only if given, or changed.
	Name string
	// Tags are in order, with spaces between.
	Tags string
	// Every is a rule's period, such as "1 month".
	Every string
	// Incoming marks a loan or repayment that was received.
	Incoming bool
}

// Cases lists the reference cases of a half whose IDs match a regular expression.
func Cases(half Half, filter string) ([]Case, error) {
	wanted, err := regexp.Compile(filter)
	if err != nil {
		return nil, fmt.Errorf("the filter: %w", err)
	}
	var cases []Case
	for _, kind := range kinds {
		var byHalf map[Half][]Case
		if err := decode(string(kind), &byHalf); err != nil {
			return nil, err
		}
		for _, in := range halves {
			for _, c := range byHalf[in] {
				c.ID, c.Kind, c.Half, c.Locale = string(kind)+"/"+c.ID, kind, in, cmp.Or(c.Locale, "en-GB")
				inHalf := half == All || half == in
				if inHalf && wanted.MatchString(c.ID) {
					cases = append(cases, c)
				}
			}
		}
	}
	return cases, nil
}

func decode[T any](name string, into *T) error {
	text, err := caseFiles.ReadFile("cases/" + name + ".yaml")
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("cases/%s.yaml: %w", name, err)
	}
	return nil
}
