package plan

import (
	"slices"

	"tuppence/models"
)

// shares divides the entry among those whom a split names or, with nobody named, among the adults.
func (b *builder) shares(split *models.Split) ([]models.Share, error) {
	among := slices.Clone(split.Among)
	shares, err := b.sharers(split)
	if err != nil {
		return nil, err
	}
	if len(among) == 0 {
		among = make([]models.Portion, len(shares))
	}
	unweighted := !slices.ContainsFunc(among, func(p models.Portion) bool { return p.Amount != "" || p.Weight != 0 })
	if unweighted && !split.Evenly && b.isStandingSplit(shares) {
		for i, share := range shares {
			among[i].Weight = b.House.Member(share.Member).SplitWeight
		}
		b.Note("note.standing_split")
	}
	sizes, err := divide(b.entry.Paid.Abs(), among)
	for i, size := range sizes {
		shares[i].Minor = size
	}
	return shares, err
}

// isStandingSplit reports whether a cost is shared by just the people who have a standing split.
func (b *builder) isStandingSplit(shares []models.Share) bool {
	standing := b.House.StandingSplit()
	return len(standing) == len(shares) && !slices.ContainsFunc(shares, func(s models.Share) bool { return models.Find(standing, s.Member) == nil })
}

// sharers gives a share, with no size yet, for each person in a split.
func (b *builder) sharers(split *models.Split) (shares []models.Share, err error) {
	if len(split.Among) == 0 {
		adults := b.House.StandingSplit()
		if adults == nil || split.Evenly {
			adults = b.House.ActiveMembers(models.Adult)
		}
		for _, adult := range adults {
			shares = append(shares, models.Share{Member: adult.ID})
		}
		if len(shares) < 2 {
			return nil, models.Refuse("nobody_to_split")
		}
	}
	for _, portion := range split.Among {
		share, err := b.sharer(portion.Name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(shares, share) {
			return nil, models.Refuse("named_twice", models.TextArg(b.House.Sharer(share)))
		}
		shares = append(shares, share)
	}
	return shares, nil
}

// sharer finds the member whom a name means. For an adult, any other name is a friend's, who will owe their share.
func (b *builder) sharer(name string) (models.Share, error) {
	if name == "" {
		return models.Share{Member: b.Actor.ID}, nil
	}
	members := b.House.ActiveMembers(models.Guest)
	isMember := len(models.Exactly(models.Live(b.House.Members), name)) > 0
	isDebtor := len(models.Exactly(models.Live(b.House.Debts), name)) > 0
	if isMember || b.Actor.Role.SeesOnlyOwn() || !isDebtor && len(models.Matching(members, name)) > 0 {
		member, err := models.Pick(members, "member", name)
		return models.Share{Member: member.ID}, err
	}
	if b.House.Member(b.entry.Member).Role == models.Guest {
		return models.Share{}, models.Refuse("guests_friend", models.TextArg(models.Shorten(name, MaxNameChars)))
	}
	debt, err := b.debtWith(name, false)
	if err != nil {
		return models.Share{}, err
	}
	models.Put(&b.Debts, &b.House.Debts, debt)
	b.Note("note.friend", models.TextArg(debt.Person))
	return models.Share{Debt: debt.ID}, nil
}

// oweToHousehold makes a debt of a guest's share of what a joint account paid, since no one member is owed it.
func (b *builder) oweToHousehold() error {
	e := b.entry
	if !b.House.Account(e.Account).Joint || e.RefundOf != 0 {
		return nil
	}
	e.Shares = slices.Clone(e.Shares)
	for i, share := range e.Shares {
		guest := b.House.Member(share.Member)
		if guest.Role != models.Guest {
			continue
		}
		debt, err := b.debtWith(guest.Name, false)
		if err != nil {
			return err
		}
		debt.MemberID = guest.ID // It is part of the balance that they are shown.
		models.Put(&b.Debts, &b.House.Debts, debt)
		e.Shares[i] = models.Share{Debt: debt.ID, Minor: share.Minor}
	}
	return nil
}
