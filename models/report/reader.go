// Package report holds every read of the books, for commands, tools and the
// command line alike. A read takes its audience, and hides what they may not
// see before any filter or sum. It never writes, and takes no SQL from its callers.
package report

import (
	"context"

	"tuppence/models"
	"tuppence/models/store"
)

// Audience is who will see a read, and where. The zero Audience sees no private entry.
type Audience struct {
	// Member is the zero Member for the operator, or for a notice to the whole group.
	Member models.Member
	// Direct is set only in the member's own direct messages, where their private entries show.
	Direct bool
}

// Reader reads one household for one audience. Whoever is handed a Reader
// cannot change its audience or its household, and so cannot see more with it.
type Reader struct {
	House *models.Household

	conn     store.Conn
	id       models.HouseholdID
	audience Audience
	unmasked bool
	// bankLines lets a child's payment be compared with the lines that nobody has made their own.
	bankLines bool
}

// New makes a reader.
func New(conn store.Conn, house *models.Household, audience Audience) Reader {
	return Reader{House: house, conn: conn, id: house.ID, audience: audience}
}

// Audience is who the reader reads for.
func (r Reader) Audience() Audience { return r.audience }

// Public is the same reader with all private entries masked, as for a prompt or a budget.
func (r Reader) Public() Reader {
	r.audience.Direct, r.unmasked = false, false
	return r
}

// ForMatching is the same reader which, for a child, also reads the entries that only a bank has told of.
// The caller must not show their words to the child.
func (r Reader) ForMatching() Reader {
	r.bankLines = r.audience.Member.Role == models.Child
	return r
}

func (r Reader) withoutMask() Reader {
	r.unmasked = true
	return r
}

// only is the one member whose entries the audience may see, or zero for everyone's.
func (a Audience) only() models.MemberID {
	if a.Member.Role.SeesOnlyOwn() {
		return a.Member.ID
	}
	return 0
}

func (a Audience) sees(author models.MemberID) bool { return a.only() == 0 || a.only() == author }

// own is the member whose private entries this chat may see, or zero.
func (r Reader) own() models.MemberID {
	if r.audience.Direct {
		return r.audience.Member.ID
	}
	return 0
}

// masks reports whether the words of an author's entry are hidden from this reader.
func (r Reader) masks(author models.MemberID, private bool) bool {
	isAuthor := r.own() != 0 && r.own() == author
	return private && !r.unmasked && !isAuthor
}

// show masks an entry where it must, and reports whether the audience sees it at all.
func (r Reader) show(e *models.Entry) bool {
	if r.masks(e.Member, e.Private) {
		*e = e.Mask()
	}
	return r.audience.sees(e.Member) || r.bankLines && e.IsBareLine()
}

// Context is the context that the reader's queries run in.
func (r Reader) Context() context.Context { return r.conn.Context() }
