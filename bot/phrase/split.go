package phrase

import (
	"slices"

	"tuppence/models"
)

// maxSharers bounds a list of names.
const maxSharers = 20

// scanSplit reads "split", "split with Ben and Cleo", "split 2:1 with Ben", "split me 2x Ben 1x" and "split Ben 30 me 60".
func (m *message) scanSplit(i int, c *clause) int {
	end := m.pastAll(i, splitting)
	if end == i && c.split != nil && c.split.Among == nil && m.is(i, with) && c.splitSpan.end < i { // "split dinner 90 with Ben"
		if among, after := m.sharers(m.past(i, with), true); among != nil {
			c.split.Among = withSpeaker(among)
			return after
		}
	}
	if end == i || m.tied(i) || m.tied(end) {
		return i
	}
	c.split = &models.Split{}
	weights, end := m.ratio(m.pastSign(end, ":"))
	at := m.past(end, with)
	among, after := m.sharers(at, at > end)
	if among != nil {
		end = after
	}
	if weights == nil {
		weights, end = m.ratio(end)
	}
	if start := m.sharersBefore(i, c); among == nil && start < i { // "mit Ben geteilt"
		among, _ = m.sharers(m.past(start, with), true)
		m.take(span{start, i})
	}
	if n, after, ok := m.count(m.past(end, link|with)); ok && c.amounts != nil && among == nil { // "split 3 ways"
		end, c.unreadable = m.past(after, unit), n != len(m.Members)
	}
	c.splitSpan = span{i, end}
	uneven := slices.ContainsFunc(weights, func(w int64) bool { return w != weights[0] })
	if among != nil {
		c.split.Among = withSpeaker(among)
	}
	switch {
	case uneven && len(weights) != len(c.split.Among):
		c.unreadable = true
	case uneven:
		for n, weight := range weights {
			c.split.Among[n].Weight = weight
		}
	}
	return end
}

func withSpeaker(among []models.Portion) []models.Portion {
	if slices.ContainsFunc(among, func(p models.Portion) bool { return p.Name == "" }) {
		return among
	}
	return slices.Insert(among, 0, models.Portion{})
}

// sharersBefore finds the "with" of a list of known people that ends at i.
func (m *message) sharersBefore(i int, c *clause) int {
	for start := i - 2; start >= max(c.start, i-6); start-- {
		if m.is(start, with) {
			if _, end := m.sharers(m.past(start, with), false); end == i {
				return start
			}
		}
	}
	return i
}

// ratio reads "2:1" or "60/40".
func (m *message) ratio(i int) (weights []int64, end int) {
	for at := i; len(weights) < maxSharers; at += 2 {
		n, ok := m.whole(at)
		if !ok || n == 0 || n > 1000 {
			break
		}
		if weights, end = append(weights, int64(n)), at+1; !m.isSign(end, ":/-") {
			break
		}
	}
	if len(weights) < 2 {
		return nil, i
	}
	return weights, end
}

// sharers reads a list of people, each with any weight or amount. Strangers count only where a name must come.
func (m *message) sharers(i int, strangers bool) (among []models.Portion, end int) {
	end = i
	for at := i; len(among) < maxSharers; {
		who, after, known := m.named(at, m.people)
		if !known && m.is(at, self|toSelf) {
			after, known = m.past(at, self|toSelf), true
		}
		if !known {
			_, goodEnd := m.good(at)
			if _, isDate := m.date(at, Past); !strangers || !m.isContent(at) || isDate || goodEnd > at || m.is(at, private|fieldName|cash|card) {
				break
			}
			who, after = m.typed(span{at, at + 1}), at+1
		}
		portion := models.Portion{Name: who}
		end = m.share(after, &portion)
		among = append(among, portion)
		at = m.past(m.pastSign(end, ",&+"), and)
		strangers = at > end && (m.capitalised(at) || !m.isSign(end, ","))
	}
	return among, end
}

func (m *message) share(i int, portion *models.Portion) int {
	at := m.pastSign(i, ":=")
	if _, isDate := m.date(at, Past); isDate {
		return i
	}
	if n, ok := m.whole(at); ok && n > 0 && n <= 1000 && (m.is(at+1, times) || m.isSign(at+1, "%")) {
		portion.Weight = int64(n)
		return at + 2
	}
	if n, ok := m.whole(at + 1); ok && n > 0 && n <= 1000 && m.is(at, times) {
		portion.Weight = int64(n)
		return at + 2
	}
	// With no amount before it, the figure in "split with Ben 90" is the whole.
	if a, ok := m.amount(at); ok && len(a.readings) == 1 && !a.spelled && (m.revising || m.hasFigureBefore(i)) {
		portion.Amount = a.readings[0]
		return a.end
	}
	return i
}

func (m *message) hasFigureBefore(i int) bool {
	return slices.ContainsFunc(m.tokens[max(0, i-4*maxSharers):i], func(t token) bool { return t.kind == digits && !t.taken })
}
