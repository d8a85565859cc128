package access

import (
	"cmp"
	"fmt"
	"strings"

	"tuppence/bot/lang"
	"tuppence/bot/session"
	"tuppence/bot/view"
	"tuppence/gate/action"
	"tuppence/models"
	"tuppence/models/money"
)

// suggestions are the buttons of a bare /start. Anything else can be typed.
var suggestions = []struct {
	currency money.Currency
	zones    string
}{
	{"EUR", "Europe/Berlin Europe/Paris Europe/Madrid Europe/Lisbon Europe/Dublin Europe/Athens"},
	{"USD", "America/New_York America/Chicago America/Denver America/Los_Angeles"},
	{"GBP", "Europe/London"},
	{"CHF", "Europe/Zurich"},
	{"CAD", "America/Toronto America/Winnipeg America/Edmonton America/Vancouver"},
	{"AUD", "Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Perth"},
	{"BRL", "America/Sao_Paulo America/Manaus"},
	{"MXN", "America/Mexico_City America/Tijuana"},
	{"INR", "Asia/Kolkata"},
}

// Start answers /start. It claims the server, founds a household, or links a chat to the one that its owner has.
func Start(t *session.Turn, args string) (session.Step, error) {
	switch {
	case LooksLikeCode(args):
		return claim(t, args), nil
	case t.House != nil && !t.Member.Active():
		return Join(t, "")
	case t.House != nil && len(models.Live(t.House.Chats)) == 0:
		// Its only chat went with a revoked login.
		return offerToLinkChat(t, t.House, args, false)
	case t.House != nil:
		return session.Steps(warnIfDeaf(t), session.Say(t.View.Say("start.already"))), nil
	}
	founder, err := mayFound(t)
	if err != nil {
		return nil, err
	}
	houses, err := t.Gate.Households.Of(t.Conn, t.Event.From)
	if err != nil {
		return nil, fmt.Errorf("list the sender's households: %w", err)
	}
	words := strings.Fields(args)
	wantsNew := len(words) > 0 && strings.EqualFold(words[0], "new")
	for _, house := range houses {
		if house.MemberFor(t.Event.From).Role == models.Owner && !wantsNew {
			return offerToLinkChat(t, house, args, founder)
		}
	}
	if !founder {
		return Stranger(t)
	}
	if wantsNew {
		words = words[1:]
	}
	switch len(words) {
	case 0:
		return askCurrency(t), nil
	case 1:
		return askZone(t, words[0])
	}
	return offerToFound(t, words)
}

func offerToLinkChat(t *session.Turn, house *models.Household, args string, founder bool) (session.Step, error) {
	t.Enter(house)
	t.Request.Origin = models.FromCommand
	t.Request.Remarks = []models.Message{models.NewMessage("start.tie")}
	offer := session.Offer{Action: &action.LinkChat{Link: t.Chat}}
	if founder {
		offer.Buttons = []view.Control{startButton(t, t.View.Word("button.new_household"), args)}
	}
	step, err := t.Offer(offer)
	if err != nil {
		return nil, err
	}
	return session.Steps(warnIfDeaf(t), step), nil
}

func startButton(t *session.Turn, label, args string) view.Control {
	button := view.PageButton(label, "start", strings.TrimSpace("new "+args), "next")
	button.For = t.Event.From
	return button
}

// offerToFound reads a currency, a time zone and perhaps a locale.
func offerToFound(t *session.Turn, words []string) (session.Step, error) {
	found := &action.Found{Currency: money.Currency(words[0]), Founder: t.Event.From, Chat: t.Chat}
	zone := words[1:]
	// A locale is short, and a zone's second word, as in "America/New York", is not.
	last := zone[len(zone)-1]
	looksLikeLocale := len(last) == 2 || strings.ContainsAny(last, "-_")
	if len(zone) > 1 && looksLikeLocale {
		locale, err := action.KnownLocale(last)
		if err != nil {
			return nil, err
		}
		found.Locale = locale
		zone = zone[:len(zone)-1]
	}
	found.Zone = strings.Join(zone, " ")
	found.Name = senderName(t)
	wording := lang.For(cmp.Or(found.Locale, action.DefaultLocale(found.Currency)))
	found.Account = wording.Word("found.account")
	for _, key := range models.EverydayCategories {
		found.Categories = append(found.Categories, wording.Word("category."+key))
	}
	step, err := t.Offer(session.Offer{Action: found})
	if err != nil {
		return nil, err
	}
	return session.Steps(warnIfDeaf(t), step), nil
}

func askCurrency(t *session.Turn) session.Step {
	var buttons []view.Control
	for _, suggestion := range suggestions {
		buttons = append(buttons, startButton(t, string(suggestion.currency), string(suggestion.currency)))
	}
	page := view.Say(t.View.Say("start.currency").Bold(), t.View.Say("usage.start"))
	page.AddControls(3, buttons...)
	return session.Show(page)
}

func askZone(t *session.Turn, code string) (session.Step, error) {
	currency, ok := money.ParseCurrency(code)
	if !ok {
		return nil, session.Usage("start")
	}
	zones := "UTC"
	for _, suggestion := range suggestions {
		if suggestion.currency == currency {
			zones = suggestion.zones
		}
	}
	locale := ""
	if lang.Language(t.Event.Language) != lang.English {
		locale = t.Event.Language
	}
	var buttons []view.Control
	for zone := range strings.FieldsSeq(zones) {
		buttons = append(buttons, startButton(t, zone, string(currency)+" "+zone+" "+locale))
	}
	page := view.Say(t.View.Say("start.zone").Bold(), t.View.Say("usage.start"))
	page.AddControls(2, buttons...)
	return session.Show(page), nil
}

// warnIfDeaf says how to fix it if the bot cannot read the group's messages. If the platform does not answer, it says nothing.
func warnIfDeaf(t *session.Turn) session.Step {
	if t.Direct {
		return nil
	}
	if hears, err := t.Adapter(t.Platform()).Hears(t.Ctx, t.Chat); hears || err != nil {
		return nil
	}
	return session.Say(t.View.Say("start.deaf." + string(t.Platform())))
}
