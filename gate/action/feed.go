package action

import (
	"cmp"
	"errors"
	"slices"

	"tuppence/bank"
	"tuppence/bank/feed"
	"tuppence/gate/importer"
	"tuppence/gate/plan"
	"tuppence/models"
)

// Feed proposes the lines that a feed holds for one account. It is an import that also compares the bank's balance with the books.
type Feed struct {
	Key string `json:"key"`
	// Days are those for which an earlier line must be among these, if the bank still lists it.
	Days models.Days `json:"days"`
	// SettledBefore is passed on to the import.
	SettledBefore models.Day `json:"settled_before,omitempty"`
	// Lines and Balance have the signs that the bank sent. Lines are kept only until their signs are settled.
	Lines   []bank.Line   `json:"lines,omitempty"`
	Balance *feed.Balance `json:"balance,omitempty"`
	// Opposed means that the balance has moved against the lines, so that one of the two has its signs reversed.
	Opposed bool `json:"opposed,omitempty"`
	// WasApart means that the household was last told that the books and the bank differ.
	WasApart bool `json:"was_apart,omitempty"`
	// LineSign and BalanceSign are what was answered on this card.
	LineSign    models.FeedSign `json:"line_sign,omitempty"`
	BalanceSign models.FeedSign `json:"balance_sign,omitempty"`

	Import *importer.Import `json:"import,omitempty"`
	// Account is the one that Import was made for, and Signs the way that its lines were read.
	Account models.AccountID `json:"account,omitempty"`
	Signs   models.FeedSign  `json:"signs,omitempty"`

	Vocabulary importer.Vocabulary `json:"-"`
	// Difference says how the latest plan would leave the books at odds with the bank, even if that plan was refused as nothing new.
	Difference []models.Message `json:"-"`
	GapMinor   int64            `json:"-"`
}

// FeedNothingNew is the reason for refusing a feed's card that would change nothing.
const FeedNothingNew models.Reason = "feed_nothing_new"

// Plan implements Action.
func (a *Feed) Plan(p *plan.Planner) error {
	if err := p.Require(models.Adult); err != nil {
		return err
	}
	approveFeed(p)
	link, _ := p.House.FeedLink(a.Key)
	account := p.House.Account(link.AccountID)
	link.LineSign, link.BalanceSign = cmp.Or(link.LineSign, a.LineSign), cmp.Or(link.BalanceSign, a.BalanceSign)
	readOtherwise := a.Import != nil && (a.Account != account.ID || isReversed(a.Signs) != isReversed(link.LineSign))
	if account.ID == 0 || account.Retired || readOtherwise {
		return models.Refuse("record_changed_since")
	}
	title := models.NewMessage("feed.title", models.TextArg(account.Name))
	p.Summary = []models.Message{title}
	if a.Import == nil {
		if err := a.askAboutSigns(p, link, account); err != nil || p.Ask != nil {
			return err
		}
		if err := a.read(p, link); err != nil {
			return err
		}
	}
	if err := a.planLines(p, title); err != nil || !p.Ready() {
		return err
	}
	models.Put(&p.FeedLinks, &p.House.FeedLinks, link)
	if err := a.planBalance(p, link); err != nil {
		return err
	}
	if len(p.Entries)+len(p.RedactedEntries)+len(p.Waiting)+len(p.Accounts)+len(p.FeedLinks) == 0 {
		return models.Refuse(FeedNothingNew)
	}
	return nil
}

func isReversed(sign models.FeedSign) bool { return sign == models.SignReversed }

// read turns the lines into an import.
func (a *Feed) read(p *plan.Planner, link models.FeedLink) error {
	if len(a.Lines) > models.MaxBatch {
		return models.Refuse("feed_too_many_lines", models.NumberArg(models.MaxBatch))
	}
	statement := &bank.Statement{Format: bank.Feed}
	for i, line := range a.Lines {
		line.Number = i + 1
		if isReversed(link.LineSign) {
			// The key stays that of the line as it was sent, so that a line which is already saved is not added again.
			line.KeyParts, line.Amount = new(line.Keyed()), -line.Amount
		}
		statement.Add(line)
	}
	for batch, err := range importer.Batches(statement, p.House, link.AccountID, bank.Answers{}) {
		if err != nil {
			return err
		}
		a.Import = batch
	}
	a.Import.Days, a.Import.SettledBefore = a.Days, a.SettledBefore
	a.Lines, a.Account, a.Signs = nil, link.AccountID, link.LineSign
	return nil
}

// maxFeedListed is the most lines that a card lists as ordinary entries. More go in a file.
const maxFeedListed = 15

func (a *Feed) planLines(p *plan.Planner, title models.Message) error {
	a.Import.Vocabulary = a.Vocabulary
	err := a.Import.Plan(p)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok && refusal.Reason == importer.NothingNew {
		err = nil
	}
	p.Summary = []models.Message{title}
	if err != nil || !p.Ready() {
		return err
	}
	tally := a.Import.Tally
	p.Summary = append(p.Summary, models.NewMessage("feed.counts", models.NumberArg(tally.New), models.NumberArg(tally.Matched), models.NumberArg(tally.Unclear)))
	// Most of the lines were fetched before, and are no news.
	p.Listing = slices.DeleteFunc(slices.Clone(p.Listing), isOldRow)
	if len(p.Listing) <= maxFeedListed {
		// An empty listing still tells the planner that the lines have been looked up.
		p.Itemised, p.Listing = true, []models.ImportedRow{}
	}
	return nil
}

func isOldRow(row models.ImportedRow) bool {
	return row.Status == models.Known || row.Status == models.AlreadyWaiting
}

// FirstUnsaved gives the day of the earliest line that the latest plan did not find in the books.
// It is empty if the plan did not get as far as looking, and models.LastDay if it found them all.
func (a *Feed) FirstUnsaved() models.Day {
	if a.Import == nil || len(a.Import.Listing) == 0 {
		return ""
	}
	first := models.LastDay
	for _, row := range a.Import.Listing {
		if !isOldRow(row) {
			first = min(first, row.Day)
		}
	}
	return first
}
