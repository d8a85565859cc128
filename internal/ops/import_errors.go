package ops

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"tuppence/bank"
	"tuppence/bot/lang"
	"tuppence/gate/importer"
	"tuppence/models"
	"tuppence/models/store"
)

// unready is the refusal for a plan that a chat would answer with buttons.
func unready(plan *models.Plan) error {
	switch {
	case plan.Ask != nil:
		var names []string
		for _, option := range plan.Ask.Options {
			names = append(names, option.Label.Text)
		}
		return models.Refuse("import_needs_account", models.TextArg(strings.Join(names, ", ")))
	case len(plan.Held) > 0:
		hold := plan.Held[0]
		return models.Refuse("no_rate", models.TextArg(hold.From), models.TextArg(hold.To), models.TextArg(hold.Day), models.TermArg("no_rate."+hold.Why))
	}
	return nil
}

// answerFlag names the flag that answers a question.
func answerFlag(topic bank.Topic) string {
	return map[bank.Topic]string{
		bank.AskDateOrder: "--date-order", bank.AskSign: "--spending-sign", bank.AskDecimal: "--decimal",
		bank.AskFee: "--fee", bank.AskSpending: "--spending-mark", bank.AskColumn: "--amount-column",
		bank.AskCurrency: "--currency-column", bank.AskGap: "--gap",
		bank.AskStatus: "--rows", bank.AskDirection: "--rows", bank.AskRow: "--rows", bank.AskCorrection: "--rows",
	}[topic]
}

// shellWord quotes a choice that comes from the file, so that it stays text when it is pasted into a shell.
func shellWord(choice string) string {
	if choice != "" && strings.Trim(choice, "abcdefghijklmnopqrstuvwxyz_") == "" {
		return choice
	}
	return "'" + strings.ReplaceAll(choice, "'", `'\''`) + "'"
}

// explain words a refusal or a question for the operator.
func (r *importRun) explain(err error) error {
	v := r.view
	v.Locale = lang.For(lang.English)
	if refusal, ok := errors.AsType[*models.Refusal](err); ok {
		text := v.Why(refusal).String()
		if refusal.Reason == bank.TooSlow || refusal.Reason == bank.TooMuchMemory {
			text += " If you trust the file, run it again with --large."
		}
		return errors.New(text)
	}
	question, ok := errors.AsType[*bank.Question](err)
	if !ok {
		return err
	}
	note, labels := importer.Asking(question)
	text := v.Note(note).String() + " Run it again with one of:"
	for i, choice := range question.Choices {
		text += fmt.Sprintf("\n  %s %s", answerFlag(question.Topic), shellWord(choice))
		if label := v.Arg(labels[i]).String(); label != choice {
			text += "  (" + label + ")"
		}
	}
	return errors.New(text)
}

// refused says why nothing was saved and, if the operator had said yes, puts that on record.
func (r *importRun) refused(ctx context.Context, cause error) error {
	var audited error
	if refusal, ok := errors.AsType[*models.Refusal](cause); ok && r.Yes {
		audited = r.app.DB.Write(ctx, func(tx *store.Tx) error {
			return r.app.Gate.Audit(tx, models.AuditEvent{
				Household: r.house.ID, Outcome: models.Refused, Action: "import", Origin: r.session.Request.Origin, Member: r.session.Request.AskerID, Reason: refusal.Reason,
			})
		})
	}
	return errors.Join(r.explain(cause), errNothingSaved, audited)
}

var errNothingSaved = errors.New("Nothing was saved.") //nolint:staticcheck // It is a sentence for the operator.
