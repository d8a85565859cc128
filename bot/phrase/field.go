package phrase

// scanField reads "category Pets" and "account Visa", which may name something new.
func (m *message) scanField(i int, c *clause) int {
	field, at, ok := m.find(i, fieldName)
	if !ok || m.tied(i) || m.tied(at) || field.key != "category" && field.key != "account" {
		return i
	}
	if _, _, named := m.named(i, m.accounts); named {
		return i
	}
	at = m.pastSign(at, ":=")
	if value := m.pastAll(at, to|correcting); m.revising && value < len(m.tokens) {
		at = value
	}
	names := m.categories
	if field.key == "account" {
		names = m.accounts
	}
	exact, end, known := m.named(at, names)
	if !known || m.isContent(end) && m.revising {
		if field.key == "account" && !m.revising && c.amounts == nil { // "account fee 5"
			return i
		}
		end = m.endOfName(at)
		exact = m.typed(span{at, end})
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

// endOfName finds the end of a name that the household does not have yet.
func (m *message) endOfName(i int) int {
	end := i
	for end < i+5 && (m.at(end).kind == word || m.isSign(end, "&")) && !m.at(end).taken {
		if end > i {
			_, _, isAccount := m.named(end, m.accounts)
			if _, isDate := m.date(end, Past); isDate || isAccount || m.is(end, private|splitting|fieldName|from|to|with|due) {
				break
			}
		}
		end++
	}
	return end
}

func (m *message) scanAccount(i int, c *clause) int {
	if m.tied(i) {
		return i
	}
	lead, at, led := m.find(i, from|to|with|link)
	if _, _, ok := m.named(i, m.accounts); ok {
		at, led = i, false
	} else if led {
		at = m.past(at, article)
	}
	exact, end, known := m.named(at, m.accounts)
	if !known {
		means, after, ok := m.find(at, cash|card)
		if !ok || m.tied(after) || m.past(at, verbs) > after {
			return i
		}
		// "card" alone may be a birthday card.
		if exact, end = m.accountFor(means.role), after; means.role == card && c.amounts == nil && (!led || lead.role != with) {
			return i
		}
	}
	// In "main course 12" and "visa fee 80" the name is part of the description.
	if m.isContent(end) && !m.is(end, card|fieldName|currencyName|relativeDay|weekdayName|shift|splitting|private) && (c.amounts == nil && !led || !known) {
		return i
	}
	if after := m.past(end, card|fieldName); !m.isContent(after) {
		end = after
	}
	if exact == "" && m.revising && m.is(at, cash) {
		exact = m.CashAccount
	}
	mention := accountMention{span: span{i, end}, name: exact}
	if led {
		mention.side = m.at(i).roles & (from | to)
	}
	if c.meansOfPayment = true; exact != "" {
		c.accounts = append(c.accounts, mention)
	}
	return end
}
