// Package report holds every read of the books, for commands, tools and the
// command line alike. A read takes its audience, and hides what they may not
// see before any filter or sum. It never writes.
package report

import (
	"tuppence/models"
	"tuppence/models/store"
)

// Audience is who will see a read, and where.
type Audience struct {
	// Member is the zero Member for the operator, or for a notice to the whole group.
	Member models.Member
	// Direct is set only in the member's own direct messages, where their private entries show.
	Direct bool
	// Unmasked shows everyone's private entries: the operator's --include-private.
	Unmasked bool
}

// Reader reads one household for one audience.
type Reader struct {
	House    *models.Household
	Audience Audience
	conn     store.Conn
}

// New makes a reader.
func New(conn store.Conn, house *models.Household, audience Audience) Reader {
	return Reader{house, audience, conn}
}

// Public is the same reader with all private entries masked, as for a prompt or a budget.
func (r Reader) Public() Reader {
	r.Audience.Direct, r.Audience.Unmasked = false, false
	return r
}

// only is the one member whose entries the audience may see, or zero for everyone's.
func (a Audience) only() models.MemberID {
	if a.Member.Role == models.Child {
		return a.Member.ID
	}
	return 0
}

func (a Audience) sees(author models.MemberID) bool { return a.only() == 0 || a.only() == author }

// own is the member whose private matters this chat may see, or zero.
func (r Reader) own() models.MemberID {
	if r.Audience.Direct {
		return r.Audience.Member.ID
	}
	return 0
}

// Masks reports whether the audience sees only the outline of an author's entry.
func (a Audience) Masks(author models.MemberID, private bool) bool {
	return private && !a.Unmasked && (!a.Direct || a.Member.ID != author)
}

// show masks an entry where it must, and reports whether the audience sees it at all.
func (a Audience) show(e *models.Entry) bool {
	if a.Masks(e.Member, e.Private) {
		*e = e.Mask()
	}
	return a.sees(e.Member)
}
