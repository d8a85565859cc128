package phrase

// role is a job that a word can do. A word may have several; a set of roles is their union.
type role uint64

const (
	// Words that say what kind of entry it is.
	paid role = 1 << iota
	spent
	bought
	got
	received
	refunded
	back
	moved
	withdrew
	lent
	borrowed
	repaid
	splitting
	private
	each

	// Words that join the parts of an entry.
	from
	to
	with
	and
	link
	article
	filler
	opener
	self
	toSelf
	has
	accountWord
	accountName
	due
	times

	// Words that speak against an entry.
	veto
	asking
	ordering
	stating
	negation
	talk
	unit
	clockLead
	numbered
	scheduled

	// Numbers and currencies.
	cardinal
	ordinal
	ordinalEnd
	multiplier
	currencyName
	subunit
	oddCurrency

	// Dates.
	monthName
	weekdayName
	shortWeekday
	relativeDay
	relativeWeek
	relativeMonth
	shift
	period
	dateLead
	dayWord
	dateLink
	agoBefore
	agoAfter
	ahead

	// Corrections.
	fieldName
	kindName
	correcting

	verbs      = paid | spent | bought | got | received | refunded | moved | withdrew | lent | borrowed | repaid
	connectors = from | to | with | and | link
	trimmed    = connectors | filler | opener | self | has
	grammar    = trimmed | article | verbs | toSelf | veto | asking | stating | negation | talk
)

// listRoles names the plain word lists of words.yaml.
func listRoles() map[string]role {
	return map[string]role{
		"paid": paid, "spent": spent, "bought": bought, "got": got, "received": received, "refunded": refunded,
		"back": back, "moved": moved, "withdrew": withdrew, "lent": lent,
		"borrowed": borrowed, "repaid": repaid, "split": splitting, "private": private, "each": each,
		"from": from, "to": to, "with": with, "and": and, "link": link, "article": article, "filler": filler,
		"opener": opener, "self": self, "to_self": toSelf, "has": has, "due": due,
		"times": times, "veto": veto, "asking": asking, "ordering": ordering, "stating": stating,
		"negation": negation, "talk": talk, "unit": unit,
		"clock_lead": clockLead, "numbered": numbered, "ordinal_end": ordinalEnd, "subunit": subunit,
		"odd_currency": oddCurrency, "scheduled": scheduled, "date_lead": dateLead,
		"day_word": dayWord, "date_link": dateLink, "ago_before": agoBefore, "ago_after": agoAfter,
		"ahead": ahead, "correcting": correcting,
	}
}

// tableRoles names the tables of words.yaml, in which each list stands for its key.
func tableRoles() map[string]role {
	return map[string]role{
		"numbers": cardinal, "ordinals": ordinal, "multipliers": multiplier, "currencies": currencyName,
		"months": monthName, "weekdays": weekdayName, "short_weekdays": shortWeekday, "days": relativeDay,
		"weeks": relativeWeek, "relative_months": relativeMonth, "shifts": shift, "periods": period,
		"fields": fieldName, "kinds": kindName, "accounts": accountWord, "account_names": accountName,
	}
}
