package plan

import (
	"maps"
	"slices"

	"tuppence/gate/match"
	"tuppence/models"
	"tuppence/models/payee"
)

// itemMatcher joins the new entries of one card to the saved entries that are the same payments.
type itemMatcher struct {
	*Planner
	items []Item
	// first is the place in the plan of the first item's entry.
	first       int
	heard, held SideList
	// itemOf gives the item that each side in heard belongs to.
	itemOf []int
	// joined holds, for each saved entry that has been taken, the item that took it.
	joined  map[models.Number]int
	buttons []models.Option
}

// AskSamePayment is the key of the question whether an item is a payment that the books hold.
const AskSamePayment = "ask.same_payment"

// askAdultSamePayment is that question about a child's payment and a line that the child may not read.
const askAdultSamePayment = "ask.same_payment.adult"

// AsksAdult reports whether a plan's question is for an adult, and not for the child who asked.
func AsksAdult(plan *models.Plan) bool { return plan.Ask != nil && plan.Ask.Key == askAdultSamePayment }

// maxJoinButtons keeps a long card's buttons for "a different payment" from crowding out the rest.
const maxJoinButtons = 6

// JoinItems decides, for the items that were planned last, which are payments that the books already
// hold. It joins those, and asks where it is unsure. It gives the buttons that take a decision back.
func (p *Planner) JoinItems(items []Item) (buttons []models.Option, err error) {
	m := &itemMatcher{Planner: p, items: items, first: len(p.Entries) - len(items), joined: map[models.Number]int{}}
	m.listItems()
	if len(m.heard.Sides) == 0 {
		return nil, nil
	}
	if m.held, err = p.readHeld(m.heard); err != nil || len(m.held.Sides) == 0 {
		return nil, err
	}
	taught, err := TaughtAbout(p.Reader, m.heard, m.held)
	if err != nil {
		return nil, err
	}
	decisions := m.decide(taught)
	if resorted, err := m.resortDoubtful(decisions); err != nil {
		return nil, err
	} else if resorted {
		decisions = m.decide(taught)
	}
	for i, decision := range decisions {
		if err := m.apply(i, decision); err != nil {
			return nil, err
		}
	}
	// An item that was joined to a private entry has no change of its own.
	p.Entries = slices.DeleteFunc(p.Entries, func(c models.Change[models.Entry]) bool { return c.After == nil })
	return m.buttons[:min(len(m.buttons), maxJoinButtons)], nil
}

func (m *itemMatcher) listItems() {
	if m.Ask != nil {
		return
	}
	for i := range m.items {
		if e := m.Entries[m.first+i].After; !e.Unconverted() {
			m.heard.Add(m.House, e)
		}
		for len(m.itemOf) < len(m.heard.Sides) {
			m.itemOf = append(m.itemOf, i)
		}
	}
	for i := range m.heard.Payments {
		if payment := &m.heard.Payments[i]; payment.Source == models.TypedSource || payment.Source == models.ReceiptSource {
			payment.Card = unsavedCard
		}
		m.heard.Payments[i].Private = false // Its author is the one who asks, and nothing of it is shown or learned.
	}
}

// unsavedCard stands for the proposal that is being planned, which has no ID yet.
const unsavedCard models.ProposalID = -1

// resortDoubtful brings up to date the categories of the lines that would be asked about, and reports whether any changed.
func (m *itemMatcher) resortDoubtful(decisions []match.Decision) (changed bool, err error) {
	resorter := m.NewResorter()
	for _, decision := range decisions {
		if decision.Outcome != match.Unsure {
			continue
		}
		for _, option := range decision.Options {
			held := &m.held.Payments[option.Held[0]]
			was := held.Category
			if err := resorter.Resort(held); err != nil {
				return false, err
			}
			changed = changed || held.Category != was
		}
	}
	return changed, nil
}

// decide is the matcher's decision for each side, or the person's answer. An answer about one item serves the others like it.
func (m *itemMatcher) decide(taught models.PayeeNames) []match.Decision {
	taught = maps.Clone(taught)
	first := match.Assign(m.heard.Payments, m.held.Payments, taught)
	answers := map[int]match.Decision{}
	for i, decision := range first {
		option, answered := m.answerFor(i, first)
		if !answered {
			continue
		}
		pair := match.PairOf(&m.heard.Payments[i], &m.held.Payments[decision.Options[0].Held[0]])
		lesson := taught[pair]
		if option == nil {
			answers[i] = match.Decision{Options: decision.Options}
			lesson.Apart++
		} else {
			answers[i] = match.Decision{Outcome: match.Same, Options: []match.Option{*option}}
			pair = match.PairOf(&m.heard.Payments[i], &m.held.Payments[option.Held[0]])
			lesson = models.Taught{Same: taught[pair].Apart + 1}
		}
		if pair != (models.PayeeName{}) {
			taught[pair] = lesson
		}
	}
	if len(answers) == 0 {
		return first
	}
	decisions := match.Assign(m.heard.Payments, m.held.Payments, taught)
	for i, answer := range answers {
		decisions[i] = answer
	}
	return decisions
}

// answerFor gives the option that the person chose for a side, or nil for none. Items that add up to one line share an answer.
func (m *itemMatcher) answerFor(side int, decisions []match.Decision) (chosen *match.Option, answered bool) {
	options := decisions[side].Options
	for other, decision := range decisions {
		sameSum := len(options) > 0 && options[0].Sum && len(decision.Options) > 0 && slices.Equal(decision.Options[0].Held, options[0].Held)
		if len(options) == 0 || other != side && !sameSum {
			continue
		}
		item := &m.items[m.itemOf[other]]
		isChosen := func(o match.Option) bool {
			number := m.held.Sides[o.Held[0]].Number
			return number == item.SameAs || number == item.AlsoSameAs
		}
		if at := slices.IndexFunc(options, isChosen); at >= 0 && !item.Different {
			return &options[at], true
		}
		if item.Different {
			return nil, true
		}
	}
	return nil, false
}

func (m *itemMatcher) apply(side int, decision match.Decision) error {
	item := m.itemOf[side]
	options := slices.DeleteFunc(slices.Clone(decision.Options), func(o match.Option) bool {
		by, taken := m.joined[m.held.Sides[o.Held[0]].Number]
		return taken && (by == item || !o.Sum)
	})
	if len(options) == 0 {
		return nil
	}
	held := m.held.Sides[options[0].Held[0]]
	isChosen := held.Number == m.items[item].SameAs || held.Number == m.items[item].AlsoSameAs
	isNamed := payee.Alike(m.heard.Payments[side].Name, m.held.Payments[options[0].Held[0]].Payee)
	if decision.Outcome == match.Same && m.isHidden(held) && !isChosen && !isNamed {
		decision.Outcome = match.Unsure
	}
	switch decision.Outcome {
	case match.Unsure:
		m.ask(item, options)
	case match.Same:
		m.Note("match.joins", models.NumberArg(held.Number), m.wordsOf(held.Entry), models.AmountArg(held.AmountIn(held.In).Abs()), models.DayArg(held.Day))
		m.addButton(item, "button.different", 0)
		return m.join(side, options[0])
	case match.New:
		pair := match.PairOf(&m.heard.Payments[side], &m.held.Payments[options[0].Held[0]])
		if e := m.heard.Sides[side].Entry; pair != (models.PayeeName{}) && !e.Private {
			e.Apart = append(e.Apart, pair)
		}
		if !m.isHidden(held) {
			m.addButton(item, "button.same_as", held.Number)
		}
	}
	return nil
}

func (m *itemMatcher) addButton(item int, key string, same models.Number) {
	label := models.MessageArg{Term: key, Names: [2]string{FormatID(same)}}
	if len(m.items) > 1 {
		label = models.MessageArg{Term: key + ".line", Names: [2]string{FormatID(same), FormatID(int64(item + 1))}}
	}
	if button := m.Option(label, FieldSame, FormatID(same), item); !slices.Contains(m.buttons, button) {
		m.buttons = append(m.buttons, button)
	}
}

// isHidden reports whether a bank's line is one that the actor, a child, may not read. Otherwise typing sums would show where others shop.
func (p *Planner) isHidden(held Side) bool {
	isOwn := held.Member == p.Actor.ID || p.House.Account(held.In).OwnerID == p.Actor.ID
	return p.Actor.Role == models.Child && !isOwn
}

// wordsOf is what a question calls a saved entry. A private one has no words.
func (p *Planner) wordsOf(e *models.Entry) models.MessageArg {
	switch {
	case e.Private:
		return models.TermArg("private")
	case p.isHidden(Side{e, e.Account}):
		return models.TermArg("source.statement")
	case e.Description == "":
		return models.TermArg("kind." + string(e.Kind))
	}
	return models.TextArg(e.Description)
}

// DescribeHeld is a saved entry on one line of a question.
func (p *Planner) DescribeHeld(held Side) models.Message {
	return models.NewMessage("match.held", models.NumberArg(held.Number), p.wordsOf(held.Entry),
		models.AmountArg(held.AmountIn(held.In).Abs()), models.DayArg(held.Day), models.TextArg(p.House.Account(held.In).Name))
}

func (m *itemMatcher) ask(item int, options []match.Option) {
	if m.Ask != nil {
		return
	}
	m.askSame(m.heard.Sides[slices.Index(m.itemOf, item)].Entry, item, m.held, options)
}

// askSame asks whether the entry on a line of the card is one of some saved ones.
func (p *Planner) askSame(e *models.Entry, item int, saved SideList, options []match.Option) {
	question := AskSamePayment
	var buttons []models.Option
	for _, option := range options {
		held := saved.Sides[option.Held[0]]
		if p.isHidden(held) {
			question, p.Approver = askAdultSamePayment, models.Adult
		}
		p.Notes = append(p.Notes, p.DescribeHeld(held))
		label := models.MessageArg{Term: "button.same_as", Names: [2]string{FormatID(held.Number)}}
		buttons = append(buttons, p.Option(label, FieldSame, FormatID(held.Number), item))
	}
	at := 0
	if options[0].Likely {
		at = len(buttons)
	}
	buttons = slices.Insert(buttons, at, p.Option(models.TermArg("button.different"), FieldSame, "0", item))
	p.AskFor(models.NewMessage(question, models.AmountArg(e.Paid.Abs()), models.DayArg(e.Day)), buttons...)
}
