package command

import (
	"slices"
	"strconv"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/correct"
	"tuppence/bot/phrase"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
)

func edit(c *Call) (Answer, error) {
	runs, change, err := c.cutRunsToEdit()
	if err != nil {
		return Answer{}, err
	}
	first, rest := Cut(c.Args)
	var numbers []models.Number
	var understood chat.Line
	if runs != nil {
		numbers, err = c.numbersIn(runs)
	} else if filter, named, found := c.cutChange(c.Args); c.Words.IsChangeWord(phrase.LastWord, first) && !c.startsWithPeriod(filter) {
		change = rest
		numbers, err = c.lastEntry()
	} else if found && filter != "" {
		change = named
		numbers, understood, err = c.matching(filter)
	} else {
		err = c.usage()
	}
	if err != nil {
		return Answer{}, err
	}
	answer, err := c.editEntries(numbers, change)
	answer.Opening = understood
	return answer, err
}

// editEntries proposes the change that some words describe. With no words, the card asks what should change.
func (c *Call) editEntries(numbers []models.Number, words string) (Answer, error) {
	if before, after, ok := cutArrow(words); ok && before == "" {
		words = after
	}
	if words == "" {
		undecided := correct.Change{}.Edit(numbers...)
		undecided.Undecided = true
		return propose(undecided, nil)
	}
	switch reading := correct.Read(c.Words, words); reading.Verdict {
	case phrase.Entries:
		return propose(reading.Change.Edit(numbers...), nil)
	case phrase.Faulty:
		return Answer{}, reading.Fault
	}
	return Answer{}, c.usage()
}

func remove(c *Call) (Answer, error) {
	var numbers []models.Number
	var understood chat.Line
	var err error
	runs, rests := leadingRuns(c.Args)
	switch {
	case c.Words.IsChangeWord(phrase.LastWord, c.Args):
		numbers, err = c.lastEntry()
	case len(runs) > 0 && rests[len(rests)-1] == "":
		numbers, err = c.numbersIn(slices.Concat(runs...))
	case len(runs) == 0 && c.Args != "":
		numbers, understood, err = c.matching(c.Args)
	default:
		err = c.usage()
	}
	deletion := action.NewEdit(action.TargetsOf(numbers...)...)
	deletion.Delete = true
	return Answer{Action: deletion, Opening: understood}, err
}

// undoWindow is how old a change a bare /undo still reaches.
const undoWindow = 30 * 24 * time.Hour

func undo(c *Call) (Answer, error) {
	if id, err := strconv.ParseInt(after("card", c.Args), 10, 64); err == nil && c.Args == view.UndoArgs(models.ProposalID(id)) {
		return propose(&action.Undo{Proposal: models.ProposalID(id)}, nil)
	}
	if c.Args != "" {
		number, err := c.onlyNumber()
		return propose(&action.Undo{Number: number}, err)
	}
	if c.ReplyTo != "" {
		// In reply to a receipt it means that receipt, not the latest.
		p, _, err := c.Reader.ProposalForMessage(c.Chat, c.ReplyTo)
		if err != nil {
			return Answer{}, err
		}
		if p != nil {
			return propose(&action.Undo{Proposal: p.ID}, nil)
		}
	}
	latest, err := c.Reader.Recent(models.Saved, "", c.View.Today.Time().Add(-undoWindow), 1)
	if err != nil {
		return Answer{}, err
	} else if len(latest) == 0 {
		return Answer{}, models.Refuse("nothing_to_undo")
	}
	return propose(&action.Undo{Proposal: latest[0].ID}, nil)
}

// maxVersions is how many of an entry's latest versions /why tells.
const maxVersions = 20

func why(c *Call) (Answer, error) {
	number, err := c.onlyNumber()
	if err != nil {
		return Answer{}, err
	}
	versions, err := c.Reader.History(number)
	if err != nil {
		return Answer{}, err
	}
	var shown []view.Version
	for _, version := range versions[max(0, len(versions)-maxVersions):] {
		told := view.Version{Entry: version}
		if told.Provenance, err = c.Reader.Provenance(version); err != nil {
			return Answer{}, err
		}
		shown = append(shown, told)
	}
	return show(c.View.History(shown))
}
