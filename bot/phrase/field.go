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
	if field.key == "account" && !sc.revising && sc.follows(i, connectors|article) {
		return i // "to the account Savings" is read with its role.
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
		// "account fee 5" names nothing new.
		if field.key == "account" && !sc.revising && (c.amounts == nil || !sc.isThing(at) || sc.past(i, accountWord) > at) {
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
		c.accounts = append(c.accounts, accountMention{span: span{i, end}, role: roleWith, names: []string{exact}})
	}
	return end
}
