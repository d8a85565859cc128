package phrase

import (
	"cmp"
	"slices"

	"tuppence/models"
)

// maxSharers bounds a list of names.
const maxSharers = 20

// scanSplit reads "split", "split with Ben and Cleo", "split 2:1 with Ben", "split me 2x Ben 1x" and "split Ben 30 me 60".
func (sc scanner) scanSplit(i int, c *clause) int {
	end := sc.pastAll(i, splitting)
	if end == i && c.split != nil && c.split.Among == nil && sc.is(i, with) && c.splitSpan.end < i { // "split dinner 90 with Ben"
		if among, after := sc.sharers(sc.past(i, with), true); among != nil {
			c.shareAmong(among)
			return after
		}
	}
	if end == i || sc.tied(i) || sc.tied(end) {
		return i
	}
	c.split = &models.Split{}
	weights, end := sc.ratio(sc.pastSign(end, ":"))
	at := sc.past(end, with)
	among, after := sc.sharers(at, at > end)
	if among != nil {
		end = after
	}
	if weights == nil {
		weights, end = sc.ratio(end)
	}
	if start := sc.sharersBefore(i, c); among == nil && start < i { // "mit Ben geteilt"
		among, _ = sc.sharers(sc.past(start, with), true)
		sc.take(span{start, i})
	}
	if n, after, ok := sc.count(sc.past(end, link|with)); ok && (c.amounts != nil || sc.is(after, unit)) { // "split 3 ways"
		sharers := sc.Adults
		if among != nil {
			sharers = len(withSpeaker(among))
		}
		end, c.unreadable = sc.past(after, unit), n != sharers
	}
	c.splitSpan = span{i, end}
	uneven := slices.ContainsFunc(weights, func(w int64) bool { return w != weights[0] })
	if among != nil {
		c.shareAmong(among)
	}
	c.split.Evenly = weights != nil && !uneven
	for at := i; at < end; at++ {
		c.split.Evenly = c.split.Evenly || sc.pastChangeWord(sc.message, at, evenlyWord) > at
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

func (c *clause) shareAmong(named []models.Portion) {
	c.split.Among = withSpeaker(named)
	c.speakerImplied = len(c.split.Among) > len(named)
}

func withSpeaker(among []models.Portion) []models.Portion {
	if slices.ContainsFunc(among, func(p models.Portion) bool { return p.Name == "" }) {
		return among
	}
	return slices.Insert(among, 0, models.Portion{})
}

// sharersBefore finds the "with" of a list of known people that ends at i.
func (sc scanner) sharersBefore(i int, c *clause) int {
	for start := i - 2; start >= max(c.start, i-6); start-- {
		if sc.is(start, with) {
			if _, end := sc.sharers(sc.past(start, with), false); end == i {
				return start
			}
		}
	}
	return i
}

// ratio reads "2:1" or "60/40".
func (sc scanner) ratio(i int) (weights []int64, end int) {
	for at := i; len(weights) < maxSharers; at += 2 {
		n, ok := sc.whole(at)
		if !ok || n == 0 || n > 1000 {
			break
		}
		if weights, end = append(weights, int64(n)), at+1; !sc.isSign(end, ":/-") {
			break
		}
	}
	if len(weights) < 2 {
		return nil, i
	}
	return weights, end
}

// sharers reads a list of people, each with any weight or amount. Strangers count only where a name must come.
func (sc scanner) sharers(i int, strangers bool) (among []models.Portion, end int) {
	end = i
	for at := i; len(among) < maxSharers; {
		who, after, known := sc.named(at, sc.people)
		if !known && sc.is(at, self|toSelf) {
			after, known = sc.past(at, self|toSelf), true
		}
		if !known {
			_, goodEnd := sc.good(at)
			if _, isDate := sc.date(at, Past); !strangers || !sc.isContent(at) || isDate || goodEnd > at || sc.is(at, private|fieldName|accountWord) {
				break
			}
			who, after = sc.typed(span{at, at + 1}), at+1
		}
		portion := models.Portion{Name: who}
		end = sc.share(after, &portion)
		among = append(among, portion)
		at = sc.past(sc.pastSign(end, ",&+"), and)
		strangers = at > end && (sc.capitalised(at) || !sc.isSign(end, ","))
	}
	return among, end
}

func (sc scanner) share(i int, portion *models.Portion) int {
	at := sc.pastSign(i, ":=")
	if _, isDate := sc.date(at, Past); isDate {
		return i
	}
	if n, ok := sc.whole(at); ok && n > 0 && n <= 1000 && (sc.is(at+1, times) || sc.isSign(at+1, "%")) {
		portion.Weight = int64(n)
		return at + 2
	}
	if n, ok := sc.whole(at + 1); ok && n > 0 && n <= 1000 && sc.is(at, times) {
		portion.Weight = int64(n)
		return at + 2
	}
	// With no amount before it, the figure in "split with Ben 90" is the whole.
	if a, ok := sc.amount(at); ok && len(a.readings) == 1 && !a.spelled && (sc.revising || sc.hasFigureBefore(i)) {
		portion.Amount = a.readings[0]
		return a.end
	}
	return i
}

// checkSplitCount gives up on "dinner 120 for 4, split" unless that is how many share it.
func (pr pricer) checkSplitCount(e *entry) {
	if e.split == nil {
		return
	}
	sharers := cmp.Or(len(e.split.Among), pr.Adults)
	for i := e.start; i < e.end; i++ {
		n, end, ok := pr.count(i)
		countsPeople := ok && !pr.at(i).taken && !pr.is(i, article) && (pr.is(end, unit) || !pr.isContent(end) || i > e.price.start)
		if countsPeople && n != sharers {
			e.unreadable = true
		}
	}
}
