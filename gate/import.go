package gate

import (
	"context"

	"tuppence/gate/action"
	"tuppence/gate/importer"
	"tuppence/gate/plan"
	"tuppence/models"
	"tuppence/models/report"
)

// withVocabulary lends an import the vocabulary, which cannot be stored with its arguments.
func (g *Gate) withVocabulary(a action.Action, house *models.Household) action.Action {
	if g.options.Vocabulary == nil {
		return a
	}
	switch a := a.(type) {
	case *importer.Import:
		a.Vocabulary = g.options.Vocabulary(house)
	case *action.Feed:
		a.Vocabulary = g.options.Vocabulary(house)
	}
	return a
}

// Try plans an action only to see what it would do. Its card cannot be proposed.
func (g *Gate) Try(ctx context.Context, house *models.Household, p models.Proposal, a action.Action) (Card, error) {
	reader := report.New(g.db.Read(ctx), house, report.Audience{Member: house.Member(p.AskerID), Direct: p.Direct})
	after, err := plan.Build(g.withVocabulary(a, house).Plan, reader, &p, g.rateSource(ctx, house))
	return Card{Proposal: &p, House: after}, err
}
