package plan

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"tuppence/models"
	"tuppence/models/money"
)

// builder lays an item over an entry: a blank one, or the version being edited.
// Whatever it cannot decide it asks, and leaves zero.
type builder struct {
	*Planner
	item  *Item
	line  int
	entry *models.Entry
	// old is the version being edited, or nil.
	old *models.Entry
	// incoming is set when the money arrives in the entry's account.
	incoming bool
	// reshaped is set when an edit has cleared the entry's other side. Old is then the entry without that side.
	reshaped bool
}

func (b *builder) build() error {
	for _, step := range []func() error{
		b.findLoan, b.setKind, b.setDay, b.setPurchase, b.setPayer, b.setWords, b.setAccounts, b.checkPayer, b.learnDigits, b.setDebt, b.setPaid,
		b.openDebt, b.checkSettling, b.setCategory, b.setShares, b.setTags, b.convert, b.setInterest,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	b.needAdultFor(b.entry)
	return nil
}

func (b *builder) choice(label models.MessageArg, field, value string) models.Option {
	return b.Option(label, field, value, b.line)
}

// askAmong asks which of some readings was meant.
func askAmong[T ~string](b *builder, field string, readings []T, label func(T) models.MessageArg) {
	options := make([]models.Option, len(readings))
	for i, reading := range readings {
		options[i] = b.choice(label(reading), field, string(reading))
	}
	b.AskFor(models.NewMessage("ask."+field), options...)
}

func (b *builder) setKind() error {
	e, kind := b.entry, cmp.Or(b.item.Kind, b.entry.Kind)
	switch {
	case b.old == nil:
		b.incoming = b.arrives(kind, false)
	case b.changesShape(kind):
		if err := b.reshape(kind); err != nil {
			return err
		}
	case kind.Categorised():
		b.incoming = kind != models.Expense
	default:
		b.incoming = b.old.Paid.Minor > 0
	}
	e.Kind = kind
	return nil
}

func (b *builder) setDay() error {
	if dates := b.item.Ambiguity.Dates; len(dates) > 0 {
		askAmong(b, FieldDate, dates, models.DayArg)
		b.entry.Day = ""
	} else if b.item.Date != "" {
		if err := CheckDay(b.item.Date); err != nil {
			return err
		}
		if b.item.Date > b.Today && b.item.Date.Since(b.Today) > MaxDaysAhead {
			return models.Refuse("far_future", models.DayArg(b.item.Date))
		}
		b.entry.Day = b.item.Date
	}
	return nil
}

func (b *builder) setWords() error {
	e := b.entry
	e.Description = cmp.Or(models.OneLine(b.item.Description), e.Description)
	if utf8.RuneCountInString(e.Description) > MaxDescriptionChars {
		return models.Refuse("long_description", models.NumberArg(MaxDescriptionChars))
	}
	e.Private = e.Private || b.item.Private
	switch {
	case !e.Private:
	case b.Actor.Role == models.Child:
		return models.Refuse("private_child")
	case b.Actor.Role == models.Guest:
		return models.Refuse("private_guest")
	case !b.Direct || e.Member != b.Actor.ID:
		return models.Refuse("private_in_group")
	case !e.Kind.Categorised() || b.item.Split != nil || len(e.Shares) > 0:
		return models.Refuse("private_shared")
	}
	return nil
}

func (b *builder) setPaid() (err error) {
	it, e := b.item, b.entry
	currency := e.Paid.Currency
	switch {
	case len(it.Ambiguity.Currencies) > 0:
		askAmong(b, FieldCurrency, it.Ambiguity.Currencies, models.TextArg)
		e.Paid = money.Amount{}
		return nil
	case it.Currency != "":
		if currency, err = KnownCurrency(it.Currency); err != nil {
			return err
		}
	case currency != "":
	case e.Rule != 0: // Bills go on at home during a trip.
		currency = b.House.CurrencyOf(e.Account)
	default:
		currency = b.House.BareCurrency(e.Member, e.Kind, e.Account, cmp.Or(e.Day, b.Today))
	}

	// A balance is stated in its account's currency, so its adjustment is too.
	if account := b.House.Account(e.Account); e.Kind == models.Adjustment && account.ID != 0 && currency != account.Currency {
		return models.Refuse("account_currency", models.TextArg(account.Name), models.TextArg(account.Currency))
	}

	figure := it.Amount
	if figure == "" && b.old != nil && len(it.Ambiguity.Amounts) == 0 {
		if b.old.Paid.Minor == 0 {
			return models.Refuse("zero_adjustment", models.NumberArg(e.Number))
		}
		figure = b.old.Paid.Abs().Decimal().String()
	}
	if figure == "" {
		b.askAmount(currency)
		return nil
	}
	if e.Paid, err = PositiveAmount(figure, currency); err != nil {
		return err
	}
	if it.Unverified {
		b.Note("note.unverified", models.AmountArg(e.Paid))
	}
	if !b.incoming {
		e.Paid = e.Paid.Neg()
	}
	return nil
}

func (b *builder) askAmount(currency money.Currency) {
	b.entry.Paid = money.Amount{}
	readings := slices.DeleteFunc(slices.Clone(b.item.Ambiguity.Amounts), func(reading string) bool {
		_, err := PositiveAmount(reading, currency)
		return err != nil
	})
	if len(readings) == 0 {
		b.AskFor(models.NewMessage("ask.how_much"))
	}
	askAmong(b, FieldAmount, readings, func(reading string) models.MessageArg {
		a, _ := PositiveAmount(reading, currency)
		return models.AmountArg(a)
	})
}

func (b *builder) setTags() error {
	e := b.entry
	e.Tags = slices.Clone(e.Tags)
	if trip := b.House.TripOf(e.Member, e.Day); trip != nil && b.old == nil && e.Spends() && e.Rule == 0 {
		e.Tags = append(e.Tags, trip.TagID)
		b.Note("note.trip", models.TextArg("#"+b.House.Tag(trip.TagID).Name), models.TextArg(trip.Currency), models.DayArg(trip.Ends))
	}
	if len(b.item.Tags) > MaxEntryTags {
		return TooMany("tags", MaxEntryTags)
	}
	for _, name := range b.item.Tags {
		id, err := b.TagNamed(name, e.Private)
		if err != nil {
			return err
		}
		e.Tags = append(e.Tags, id)
	}
	slices.Sort(e.Tags)
	e.Tags = slices.Compact(e.Tags)
	if len(e.Tags) > MaxEntryTags {
		return TooMany("tags", MaxEntryTags)
	}
	return nil
}
