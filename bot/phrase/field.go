package phrase

// scanField reads "category Pets" and "account Visa", which may name something new.
func (sc scanner) scanField(i int, c *clause) int {
	field, at, ok := sc.find(i, fieldName)
	if !ok || sc.tied(i) || sc.tied(at) || field.key != "category" && field.key != "account" {
		return i
	}
	if _, _, named := sc.named(i, sc.accounts); named {
		return i
	}
	at = sc.pastSign(at, ":=")
	if value := sc.pastAll(at, to|correcting); sc.revising && value < len(sc.tokens) {
		at = value
	}
	names := sc.categories
	if field.key == "account" {
		names = sc.accounts
	}
	exact, end, known := sc.named(at, names)
	if !known || sc.isContent(end) && sc.revising {
		if field.key == "account" && !sc.revising && c.amounts == nil { // "account fee 5"
			return i
		}
		end = sc.endOfName(at)
		exact = sc.typed(span{at, end})
	}
	switch {
	case exact == "":
		return i
	case field.key == "category":
		c.category = exact
	default:
		c.accounts = append(c.accounts, accountMention{span: span{i, end}, name: exact})
	}
	return end
}

func (sc scanner) scanAccount(i int, c *clause) int {
	if sc.tied(i) {
		return i
	}
	lead, at, led := sc.find(i, from|to|with|link)
	if _, _, ok := sc.named(i, sc.accounts); ok {
		at, led = i, false
	} else if led {
		at = sc.past(at, article)
	}
	exact, end, known := sc.named(at, sc.accounts)
	if !known {
		means, after, ok := sc.find(at, cash|card)
		if !ok || sc.tied(after) || sc.past(at, verbs) > after {
			return i
		}
		// "card" alone may be a birthday card.
		if exact, end = sc.accountFor(means.role), after; means.role == card && c.amounts == nil && (!led || lead.role != with) {
			return i
		}
	}
	// In "main course 12" and "visa fee 80" the name is part of the description.
	if sc.isContent(end) && !sc.is(end, card|fieldName|currencyName|relativeDay|weekdayName|shift|splitting|private) && (c.amounts == nil && !led || !known) {
		return i
	}
	if after := sc.past(end, card|fieldName); !sc.isContent(after) {
		end = after
	}
	if exact == "" && sc.revising && sc.is(at, cash) {
		exact = sc.CashAccount
	}
	mention := accountMention{span: span{i, end}, name: exact}
	if led {
		mention.side = sc.at(i).roles & (from | to)
	}
	if c.meansOfPayment = true; exact != "" {
		c.accounts = append(c.accounts, mention)
	}
	return end
}
