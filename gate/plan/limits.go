package plan

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/report"
)

// The bounds of a household.
const (
	MaxMembers          = 30
	MaxAccounts         = 100
	MaxCategories       = 300
	MaxTags             = 2000
	MaxEntryTags        = 10
	MaxNameChars        = 40
	MaxDescriptionChars = 200
	// MaxDaysAhead catches a mistyped year.
	MaxDaysAhead = 366
	// maxFigureChars keeps absurd digits away from the arithmetic.
	maxFigureChars = 32
)

func TooMany(noun string, maximum int) error {
	return models.Refuse("too_many", models.TermArg("noun."+noun), models.NumberArg(maximum))
}

// CleanName makes a record's name from outside text.
func CleanName(text string) (string, error) {
	name := models.OneLine(text)
	if name == "" || utf8.RuneCountInString(name) > MaxNameChars {
		return "", models.Refuse("bad_name", models.NumberArg(MaxNameChars))
	}
	return name, nil
}

// FreeName is CleanName for a name that no other live record may have.
func FreeName[T interface {
	models.Named
	comparable
}](live []T, self T, text string) (string, error) {
	name, err := CleanName(text)
	for _, other := range models.Exactly(live, name) {
		if other != self {
			return "", models.Refuse("name_taken", models.TextArg(other.Label()))
		}
	}
	return name, err
}

// SignedAmount reads a plain decimal as an exact amount.
func SignedAmount(figure string, currency money.Currency) (money.Amount, error) {
	shown := models.TextArg(models.Shorten(figure, maxFigureChars))
	if len(figure) > maxFigureChars || strings.ContainsAny(figure, "eE") {
		return money.Amount{}, models.Refuse("bad_amount", shown)
	}
	major, err := decimal.NewFromString(figure)
	if err != nil {
		return money.Amount{}, models.Refuse("bad_amount", shown)
	}
	a, err := money.Exact(major, currency)
	if errors.Is(err, money.ErrTooPrecise) {
		return a, models.Refuse("too_precise", shown, models.TextArg(currency), models.NumberArg(int(currency.Digits())))
	} else if err != nil {
		return a, models.Refuse("too_large", shown)
	}
	return a, nil
}

// PositiveAmount is SignedAmount for a figure that must be above zero.
func PositiveAmount(figure string, currency money.Currency) (money.Amount, error) {
	a, err := SignedAmount(figure, currency)
	if err == nil && a.Minor <= 0 {
		return a, models.Refuse("not_positive")
	}
	return a, err
}

func KnownCurrency(code money.Currency) (money.Currency, error) {
	currency, ok := money.ParseCurrency(string(code))
	if !ok {
		return "", models.Refuse("unknown_currency", models.TextArg(models.Shorten(string(code), MaxNameChars)))
	}
	return currency, nil
}

func CheckDay(day models.Day) error {
	if _, ok := models.ParseDay(string(day)); !ok {
		return models.Refuse("bad_date", models.TextArg(models.Shorten(string(day), MaxNameChars)))
	}
	return nil
}

func (p *Planner) CheckNotPassed(day models.Day) error {
	if err := CheckDay(day); err != nil || day >= p.Today {
		return err
	}
	return models.Refuse("date_passed", models.DayArg(day))
}

// checkCounts refuses a plan that adds to a list which is then longer than its limit.
func (p *Planner) checkCounts() error {
	for _, limit := range []struct {
		noun                    string
		changed, count, maximum int
	}{
		{"entries", len(p.Entries), len(p.Entries), models.MaxBatch},
		{"members", len(p.Members), len(p.House.Members), MaxMembers},
		{"accounts", len(p.Accounts), len(p.House.Accounts), MaxAccounts},
		{"categories", len(p.Categories), len(p.House.Categories), MaxCategories},
		{"tags", len(p.Tags), len(p.House.Tags), MaxTags},
	} {
		if limit.changed > 0 && limit.count > limit.maximum {
			return TooMany(limit.noun, limit.maximum)
		}
	}
	return nil
}

const (
	// maxVolumeMinor bounds the sizes of all of a household's amounts together, so that
	// any sum of them fits an int64, even when it is multiplied by 100 for a percentage.
	maxVolumeMinor = 40_000_000_000_000_000
	// A plan that adds less than smallVolumeMinor is not checked, since that reads every
	// entry. It would take five million of the largest such plans to use up the room that is left.
	smallVolumeMinor = 10_000_000_000
)

// checkVolume refuses a plan after which the household's sums could overflow.
func (p *Planner) checkVolume() error {
	size := func(e *models.Entry) int64 {
		if e == nil || e.Void {
			return 0
		}
		return e.Paid.Abs().Minor + e.Charged.Abs().Minor + e.Worth.Abs().Minor + e.Received.Abs().Minor
	}
	var addedMinor int64
	for _, change := range p.Entries {
		addedMinor += size(change.After) - size(change.Before)
	}
	if addedMinor < smallVolumeMinor {
		return nil
	}
	saved, err := p.Reader.Volume()
	if err != nil {
		return err
	}
	if saved+addedMinor/report.VolumeUnit > maxVolumeMinor/report.VolumeUnit {
		return models.Refuse("books_too_large")
	}
	return nil
}
