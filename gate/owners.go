package gate

import (
	"slices"

	"tuppence/models"
	"tuppence/models/marks"
	"tuppence/models/store"
)

// MayFound reports whether someone may found a household on this server.
func (g *Gate) MayFound(c store.Conn, who models.Identity) (bool, error) {
	if platform, _ := who.Split(); platform == models.Terminal || len(g.options.Owners) > 0 {
		return platform == models.Terminal || slices.Contains(g.options.Owners, who), nil
	}
	claimant, err := marks.Get(c, marks.Claimed(), g.options.Now())
	return claimant == string(who), err
}

// Unclaimed reports whether nobody on a platform may found a household yet.
func (g *Gate) Unclaimed(c store.Conn) (bool, error) {
	claimant, err := marks.Get(c, marks.Claimed(), g.options.Now())
	return claimant == "" && len(g.options.Owners) == 0, err
}

// Claim makes someone the server's owner, unless it has one.
func (g *Gate) Claim(tx *store.Tx, who models.Identity) (bool, error) {
	if err := tx.Lock(0); err != nil {
		return false, err
	}
	if open, err := g.Unclaimed(tx.Conn); !open || err != nil {
		return false, err
	}
	return true, marks.Set(tx, marks.Claimed(), string(who), marks.Never)
}
