package action

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"tuppence/models"
	"tuppence/models/money"
)

// builder lays an item over an entry: a blank one, or the version being edited.
// Whatever it cannot settle it asks, and leaves zero.
type builder struct {
	*Planner
	item  *Item
	line  int
	entry *models.Entry
	// old is the version being edited, or nil.
	old *models.Entry
	// incoming is set when the money arrives in the entry's account.
	incoming bool
}

func (b *builder) build() error {
	for _, step := range []func() error{
		b.setKind, b.setDay, b.setPurchase, b.setWords, b.setAccounts, b.setDebt, b.setPaid,
		b.checkRefund, b.openDebt, b.checkSettling, b.setCategory, b.setShares, b.setTags, b.convert,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	b.needAdultFor(b.entry)
	return nil
}

func (b *builder) choice(label models.MessageArg, field, value string) models.Option {
	return b.option(label, field, value, b.line)
}

// askAmong asks which of some readings was meant.
func askAmong[T ~string](b *builder, field string, readings []T, label func(T) models.MessageArg) {
	options := make([]models.Option, len(readings))
	for i, reading := range readings {
		options[i] = b.choice(label(reading), field, string(reading))
	}
	b.ask(models.NewMessage("ask."+field), options...)
}

func (b *builder) setKind() error {
	e, kind := b.entry, cmp.Or(b.item.Kind, b.entry.Kind)
	if b.old != nil && kind != e.Kind && (!kind.Categorised() || !e.Kind.Categorised()) {
		return models.Refuse("kind_is_fixed", models.NumberArg(e.Number))
	}
	switch e.Kind = kind; {
	case kind.Categorised():
		b.incoming = kind != models.Expense
	case b.old != nil:
		b.incoming = b.old.Paid.Minor > 0
	default:
		b.incoming = b.item.Incoming && kind != models.Transfer
	}
	return nil
}

func (b *builder) setDay() error {
	if dates := b.item.Ambiguity.Dates; len(dates) > 0 {
		askAmong(b, fieldDate, dates, models.DayArg)
		b.entry.Day = ""
	} else if b.item.Date != "" {
		if err := knownDay(b.item.Date); err != nil {
			return err
		}
		if b.item.Date > b.Today && b.item.Date.Since(b.Today) > maxDaysAhead {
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
	switch e.Private = e.Private || b.item.Private; {
	case !e.Private:
	case b.Actor.Role == models.Child:
		return models.Refuse("private_child")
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
		askAmong(b, fieldCurrency, it.Ambiguity.Currencies, models.TextArg)
		e.Paid = money.Amount{}
		return nil
	case it.Currency != "":
		if currency, err = knownCurrency(it.Currency); err != nil {
			return err
		}
	case currency != "":
	case e.Rule != 0: // Bills go on at home during a trip.
		currency = b.House.CurrencyOf(e.Account)
	default:
		currency = b.House.BareCurrency(e.Member, e.Kind, e.Account, cmp.Or(e.Day, b.Today))
	}

	figure := it.Amount
	if figure == "" && b.old != nil && len(it.Ambiguity.Amounts) == 0 {
		figure = b.old.Paid.Abs().Decimal().String()
	}
	if figure == "" {
		b.askAmount(currency)
		return nil
	}
	if e.Paid, err = positiveAmount(figure, currency); err != nil {
		return err
	}
	if it.Unverified {
		b.note("note.unverified", models.AmountArg(e.Paid))
	}
	if !b.incoming {
		e.Paid = e.Paid.Neg()
	}
	return nil
}

func (b *builder) askAmount(currency money.Currency) {
	b.entry.Paid = money.Amount{}
	readings := slices.DeleteFunc(slices.Clone(b.item.Ambiguity.Amounts), func(reading string) bool {
		_, err := positiveAmount(reading, currency)
		return err != nil
	})
	if len(readings) == 0 {
		b.ask(models.NewMessage("ask.how_much"))
	}
	askAmong(b, fieldAmount, readings, func(reading string) models.MessageArg {
		a, _ := positiveAmount(reading, currency)
		return models.AmountArg(a)
	})
}

// needAdultFor has an adult confirm what a child enters on any account but the child's own.
func (s *Planner) needAdultFor(e *models.Entry) {
	own := func(id models.AccountID) bool { return id == 0 || s.House.Account(id).OwnerID == s.Actor.ID }
	if s.Actor.Role == models.Child && (!own(e.Account) || !own(e.To) || len(e.Shares) > 0) {
		s.Approver = models.Adult
	}
}

func (b *builder) setTags() error {
	e := b.entry
	e.Tags = slices.Clone(e.Tags)
	if trip := b.House.TripOf(e.Member, e.Day); trip != nil && b.old == nil && e.Spends() && e.Rule == 0 {
		e.Tags = append(e.Tags, trip.TagID)
		b.note("note.trip", models.TextArg("#"+b.House.Tag(trip.TagID).Name), models.TextArg(trip.Currency), models.DayArg(trip.Ends))
	}
	if len(b.item.Tags) > MaxEntryTags {
		return tooMany("tags", MaxEntryTags)
	}
	for _, name := range b.item.Tags {
		id, err := b.tagNamed(name, e.Private)
		if err != nil {
			return err
		}
		e.Tags = append(e.Tags, id)
	}
	slices.Sort(e.Tags)
	if e.Tags = slices.Compact(e.Tags); len(e.Tags) > MaxEntryTags {
		return tooMany("tags", MaxEntryTags)
	}
	return nil
}
