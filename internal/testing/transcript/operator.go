package transcript

import (
	"context"
	"flag"
	"fmt"
	"strings"

	"tuppence/internal/ops"
)

// recover [-yes] [MEMBER]: the operator runs that command beside the bot. What it prints, or its error, goes to the output.
func recoverOwner(s *script, _ bool, args []string) {
	flags := flag.NewFlagSet("recover", flag.ContinueOnError)
	yes := flags.Bool("yes", false, "")
	s.ts.Check(flags.Parse(args))
	s.act(func() {
		if err := ops.Recover(context.Background(), s.App, ops.RecoverJob{Member: flags.Arg(0), Yes: *yes, Out: &s.Output}); err != nil {
			fmt.Fprintln(&s.Output, err)
		}
	})
}

// terminal LINE…: the operator types each line in "tuppence chat", beside the bot. What it prints goes to the output.
func terminal(s *script, _ bool, args []string) {
	s.act(func() {
		s.ts.Check(ops.Chat(context.Background(), s.App, 0, strings.NewReader(strings.Join(args, "\n")), &s.Output))
	})
}
