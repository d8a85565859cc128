package bot

import (
	"cmp"
	"strings"

	"tuppence/bot/command"
	"tuppence/bot/lang"
	"tuppence/bot/outlet"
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

// start claims the server, founds a household, or ties a chat to the one that its owner has.
func (t *turn) start(args string) (step, error) {
	if looksLikeCode(args) {
		return t.claim(args), nil
	}
	if t.house != nil && !t.member.Active() {
		return t.join("")
	}
	if t.house != nil {
		return t.withHearing(say(t.view.Say("start.already"))), nil
	}
	mayFound, err := t.gate.MayFound(t.conn, t.event.From)
	if err != nil {
		return nil, err
	}
	houses, err := t.gate.Households.Of(t.conn, t.event.From)
	if err != nil {
		return nil, err
	}
	word, rest := command.Cut(args)
	for _, house := range houses {
		if house.MemberFor(t.event.From).Role == models.Owner && word != "new" {
			return t.offerToTie(house, args, mayFound)
		}
	}
	if !mayFound {
		return t.stranger("")
	}
	if word == "new" {
		args = rest
	}
	return t.found(strings.Fields(args))
}

func (t *turn) offerToTie(house *models.Household, args string, mayFound bool) (step, error) {
	t.enter(house)
	t.ask.Origin, t.ask.Remarks = models.FromCommand, []models.Message{models.NewMessage("start.tie")}
	card, err := t.draft(&action.LinkChat{Tie: t.event.Chat})
	if err != nil {
		return nil, err
	}
	return t.withHearing(t.offer(card, func() view.Page {
		page := t.view.Card(card)
		if mayFound {
			page.AddControls(1, t.startButton(t.view.Word("button.new_household"), args))
		}
		return page
	})), nil
}

func (t *turn) startButton(label, args string) view.Control {
	button := view.Turn(label, "start", strings.TrimSpace("new "+args), "next")
	button.For = t.event.From
	return button
}

func (t *turn) found(args []string) (step, error) {
	if len(args) < 2 {
		return t.askToFound(args)
	}
	found := &action.Found{Currency: money.Currency(args[0]), Zone: strings.Join(args[1:], " "), Founder: t.event.From, Chat: t.event.Chat}
	// A locale is short, and a zone's second word, as in "America/New York", is not.
	if last := args[len(args)-1]; len(args) > 2 && (len(last) == 2 || strings.ContainsAny(last, "-_")) {
		locale, err := action.KnownLocale(last)
		if err != nil {
			return nil, err
		}
		found.Zone, found.Locale = strings.Join(args[1:len(args)-1], " "), locale
	}
	words := lang.For(cmp.Or(found.Locale, action.DefaultLocale(found.Currency)))
	found.Name, found.Account = t.senderName(), words.Word("found.account")
	for _, key := range models.EverydayCategories {
		found.Categories = append(found.Categories, words.Word("category."+key))
	}
	do, err := t.propose(found)
	return t.withHearing(do), err
}

func (t *turn) askToFound(args []string) (step, error) {
	var buttons []view.Control
	if len(args) == 0 {
		for _, s := range suggestions {
			buttons = append(buttons, t.startButton(string(s.currency), string(s.currency)))
		}
		page := view.Say(t.view.Say("start.currency").Bold(), t.view.Say("usage.start"))
		page.AddControls(3, buttons...)
		return show(page), nil
	}
	currency, ok := money.ParseCurrency(args[0])
	if !ok {
		return nil, models.Refuse(command.Usage, models.TermArg("usage.start"))
	}
	zones, spoken := "UTC", ""
	for _, s := range suggestions {
		if s.currency == currency {
			zones = s.zones
		}
	}
	if lang.Language(t.event.Language) != lang.English {
		spoken = t.event.Language
	}
	for zone := range strings.FieldsSeq(zones) {
		buttons = append(buttons, t.startButton(zone, string(currency)+" "+zone+" "+spoken))
	}
	page := view.Say(t.view.Say("start.zone").Bold(), t.view.Say("usage.start"))
	page.AddControls(2, buttons...)
	return show(page), nil
}

// withHearing first says how to fix it if the bot cannot read the group.
func (t *turn) withHearing(do step) step {
	if do == nil || t.event.Direct {
		return do
	}
	if hears, err := t.adapter(t.event.Chat).Hears(t.ctx, t.event.Chat); hears || err != nil {
		return do
	}
	platform, _ := t.event.Chat.Split()
	return func(out *outlet.Responder) error {
		out.Say(t.view.Say("start.deaf." + string(platform)))
		return do(out)
	}
}

// senderName is what to call the sender. With none, their ID serves until they rename themselves.
func (t *turn) senderName() string {
	if t.event.Name != "" {
		return t.event.Name
	}
	name, _ := t.adapter(t.event.Chat).Name(t.ctx, t.event.From)
	return name
}
