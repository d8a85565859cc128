package access

import (
	"cmp"
	"slices"
	"strings"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
	"tuppence/bot/phrase"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/money"
	"tuppence/models/place"
)

// commonCurrencies are the buttons of a bare /start. Any other can be typed.
var commonCurrencies = []money.Currency{"EUR", "USD", "GBP", "CHF", "CAD", "AUD", "BRL", "MXN", "INR"}

const (
	maxZoneButtons     = 8
	maxCurrencyButtons = 9
	// answersMark parts the arguments of /start into what was settled by earlier answers, and the new answer.
	answersMark = "|"
)

// founding is what a founder has said so far. More than one currency or zone is a doubt.
type founding struct {
	currencies []money.Currency
	zones      []string
	locale     string
}

// found reads a currency, a place and a locale, and asks for what is missing or offers the card.
func found(t *session.Turn, args string) (session.Step, error) {
	var f founding
	words := phrase.For(lang.Language(t.Event.Language))
	for answer := range strings.SplitSeq(args, answersMark) {
		if err := f.read(words, strings.Fields(strings.ReplaceAll(answer, ",", " "))); err != nil {
			return nil, err
		}
	}
	saidAll := len(f.currencies) == 1 && len(f.zones) == 1 && !strings.Contains(args, answersMark)
	if !saidAll && f.locale == "" && lang.Language(t.Event.Language) != lang.English {
		f.locale, _ = action.KnownLocale(t.Event.Language)
	}
	switch {
	case len(f.zones) > 1, len(f.zones) == 0 && len(f.currencies) == 1:
		return f.askZone(t), nil
	case len(f.zones) == 0:
		return f.askCurrency(t), nil
	case len(f.currencies) == 1:
		return f.offer(t, nil)
	}
	local := place.Currency(f.zones[0])
	if local == "" || len(f.currencies) > 1 && !slices.Contains(f.currencies, local) {
		return f.askCurrency(t), nil
	}
	f.currencies = []money.Currency{local}
	return f.offer(t, t.View.Say("start.local_currency", chat.Text(string(local)), chat.Text(f.zones[0])))
}

// read takes one answer: a currency, a place or both, in either order, and perhaps a locale at the end.
func (f *founding) read(reader *phrase.Reader, words []string) (err error) {
	if len(words) == 0 || f.readCurrencyAndPlace(reader, words) {
		return nil
	}
	// A locale is short, and a zone's second word, as in "America/New York", is not.
	last := words[len(words)-1]
	looksLikeLocale := len(last) == 2 || strings.ContainsAny(last, "-_") && !strings.Contains(last, "/")
	if len(words) > 1 && looksLikeLocale {
		words = words[:len(words)-1]
		if f.readCurrencyAndPlace(reader, words) {
			f.locale, err = action.KnownLocale(last)
			return err
		}
	}
	quoted := func(words []string) models.MessageArg {
		return models.TextArg(models.Shorten(strings.Join(words, " "), plan.MaxNameChars))
	}
	switch {
	case len(currenciesNamed(reader, words[:1])) > 0:
		return models.Refuse("unknown_zone", quoted(words[1:]))
	case len(words) > 1 && len(place.Zones(strings.Join(words[1:], " "), "")) > 0:
		return models.Refuse("unknown_currency", quoted(words[:1]))
	case len(f.currencies) == 1:
		return models.Refuse("unknown_zone", quoted(words))
	}
	return models.Refuse("no_currency_or_city", quoted(words))
}

func (f *founding) readCurrencyAndPlace(reader *phrase.Reader, words []string) bool {
	if f.readPair(reader, nil, words) || f.readPair(reader, words[:1], words[1:]) {
		return true
	}
	for cut := 1; cut < len(words); cut++ {
		if f.readPair(reader, words[:cut], words[cut:]) || f.readPair(reader, words[cut:], words[:cut]) {
			return true
		}
	}
	// A name of several words, such as "Swiss francs", does not start with a currency of its own.
	return len(currenciesNamed(reader, words[:1])) == 0 && f.readPair(reader, words, nil)
}

// readPair takes a currency and a place, of which either may be empty, if it knows both.
func (f *founding) readPair(reader *phrase.Reader, currencyWords, placeWords []string) bool {
	read := *f
	if len(currencyWords) > 0 {
		read.currencies = currenciesNamed(reader, currencyWords)
		if len(read.currencies) == 0 {
			return false
		}
	}
	if len(placeWords) > 0 {
		read.zones = place.Zones(strings.Join(placeWords, " "), only(read.currencies))
		if len(read.zones) == 0 {
			return false
		}
	}
	*f = read
	return true
}

// currenciesNamed reads all of some words as a currency's code, sign or name.
func currenciesNamed(reader *phrase.Reader, words []string) []money.Currency {
	text := strings.Join(words, " ")
	if code, ok := money.ParseCurrency(text); ok {
		return []money.Currency{code}
	}
	mention, _, _ := reader.Money("10 "+text, phrase.Context{})
	return mention.Currencies
}

// only is a list's one item, or zero if it has none or several.
func only[T any](list []T) (item T) {
	if len(list) == 1 {
		return list[0]
	}
	return item
}

// settled writes what is no longer in doubt, as the arguments that the next answer is added to.
func (f founding) settled() string {
	known := string(only(f.currencies)) + " " + only(f.zones)
	if strings.TrimSpace(known) != "" {
		known += " " + f.locale
	}
	return known + " " + answersMark
}

func (f founding) ask(t *session.Turn, question, hint chat.Line, perRow int, buttons []view.Control) session.Step {
	page := view.Say(question.Bold(), hint)
	page.AddControls(perRow, buttons...)
	return session.Steps(t.Await("start", "new "+f.settled()), session.Show(page))
}

func (f founding) askCurrency(t *session.Turn) session.Step {
	offered := f.currencies
	if len(offered) == 0 {
		offered = commonCurrencies
	}
	var buttons []view.Control
	for _, code := range offered[:min(len(offered), maxCurrencyButtons)] {
		buttons = append(buttons, startButton(t, string(code), f.settled()+string(code)))
	}
	return f.ask(t, t.View.Say("start.currency"), t.View.Say("start.type_currency"), 3, buttons)
}

func (f founding) askZone(t *session.Turn) session.Step {
	offered := f.zones
	if len(offered) == 0 {
		offered = place.ZonesOf(f.currencies[0])
	}
	var buttons []view.Control
	for _, zone := range offered[:min(len(offered), maxZoneButtons)] {
		buttons = append(buttons, startButton(t, zone, f.settled()+zone))
	}
	return f.ask(t, t.View.Say("start.zone"), t.View.Say("start.type_city"), 2, buttons)
}

func (f founding) offer(t *session.Turn, opening chat.Line) (session.Step, error) {
	found := &action.Found{Currency: f.currencies[0], Zone: f.zones[0], Locale: f.locale, Founder: t.Event.From, Name: senderName(t), Chat: t.Chat}
	wording := lang.For(cmp.Or(found.Locale, action.DefaultLocale(found.Currency)))
	found.Account = wording.Word("found.account")
	for _, key := range models.EverydayCategories {
		found.Categories = append(found.Categories, wording.Word("category."+key))
	}
	step, err := t.Offer(session.Offer{Action: found, Opening: []chat.Line{opening}})
	if err != nil {
		return nil, err
	}
	return session.Steps(warnIfDeaf(t), step), nil
}
