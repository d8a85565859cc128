package report

import (
	"cmp"
	"maps"
	"slices"

	"tuppence/models"
	"tuppence/models/money"
)

// Item is an entry as it counts under one category.
type Item struct {
	Number      models.Number
	Day         models.Day
	Description string
	Member      models.MemberID
	// WorthMinor is what it adds to the category's sum, so a refund's is negative.
	WorthMinor int64
	// Paid is the whole entry's amount, without its sign. IsPart says that other categories have the rest of it.
	Paid   money.Amount
	IsPart bool
}

// CategoryItems is the entries of one category, of spending or of income. Category zero is "Private".
type CategoryItems struct {
	Category models.CategoryID
	IsIncome bool
	// Items run oldest first. If there are fewer than Count, they are the largest.
	Items      []Item
	Count      int
	TotalMinor int64
}

// Itemized is some entries under their categories.
type Itemized struct {
	// Categories runs from the largest sum to the smallest.
	Categories []*CategoryItems
	// Entries counts an entry once, in however many categories it is.
	Entries int64
	// ShowsPrivate says that some of them are private entries of the reading member, unmasked.
	ShowsPrivate bool
}

// Itemize lists the spending and income that a query picks, under each category. It lists no more than
// limit items in all: small categories stay whole, and the others share what is left of the limit.
func (r Reader) Itemize(q Query, limit int) (all Itemized, err error) {
	type key struct {
		category models.CategoryID
		isIncome bool
	}
	q.Kinds = append(SpendingKinds(), models.Income)
	p, lists := r.picker(q), map[key]*CategoryItems{}
	countsUnder := map[models.CategoryID]models.CategoryID{}
	for _, c := range r.House.Categories {
		countsUnder[c.ID] = r.House.Category(c.ID).ID
	}
	err = r.scan(p, p.Days, func(e *models.Entry) {
		all.Entries++
		if e.Private && !r.masks(e.Member, e.Private) {
			all.ShowsPrivate = true
		}
		p.eachShare(e, func(category models.CategoryID, worth int64) {
			k := key{countsUnder[category], e.Kind == models.Income}
			if lists[k] == nil {
				lists[k] = &CategoryItems{Category: k.category, IsIncome: k.isIncome}
			}
			if !k.isIncome {
				worth = -worth
			}
			lists[k].add(Item{e.Number, e.Day, e.Description, e.Member, worth, e.Paid.Abs(), len(e.Parts) > 0}, limit)
		})
	})
	all.Categories = slices.SortedFunc(maps.Values(lists), func(a, b *CategoryItems) int {
		return cmp.Or(cmp.Compare(b.TotalMinor, a.TotalMinor), cmp.Compare(a.Category, b.Category))
	})
	shareOut(all.Categories, limit)
	return all, err
}

// add holds at most twice the limit, so that memory does not follow the size of the books.
func (c *CategoryItems) add(item Item, limit int) {
	c.Items, c.Count, c.TotalMinor = append(c.Items, item), c.Count+1, c.TotalMinor+item.WorthMinor
	if len(c.Items) > 2*limit {
		c.keepLargest(limit)
	}
}

func (c *CategoryItems) keepLargest(count int) {
	if len(c.Items) > count {
		slices.SortFunc(c.Items, func(a, b Item) int {
			return cmp.Or(cmp.Compare(max(b.WorthMinor, -b.WorthMinor), max(a.WorthMinor, -a.WorthMinor)), cmp.Compare(a.Number, b.Number))
		})
		c.Items = c.Items[:count]
	}
}

// shareOut cuts the lists to a limit between them, and puts each in the order of time.
func shareOut(lists []*CategoryItems, limit int) {
	shortestFirst := slices.SortedStableFunc(slices.Values(lists), func(a, b *CategoryItems) int { return cmp.Compare(a.Count, b.Count) })
	for i, list := range shortestFirst {
		list.keepLargest(limit / (len(lists) - i))
		limit -= len(list.Items)
		slices.SortFunc(list.Items, func(a, b Item) int {
			if a.Day != b.Day {
				return cmp.Compare(a.Day, b.Day)
			}
			return cmp.Compare(a.Number, b.Number)
		})
	}
}
