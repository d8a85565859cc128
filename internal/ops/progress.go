package ops

import (
	"cmp"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// unknownTotal makes a progress bar a spinner.
const unknownTotal = -1

// progress shows how far a long step has come. It draws only on a terminal, and Close clears it.
func progress(step string, total int64, options ...progressbar.Option) *progressbar.ProgressBar {
	out := io.Discard
	if isTerminal(os.Stderr) {
		out = os.Stderr
	}
	options = append(options, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(step),
		progressbar.OptionThrottle(200*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetSpinnerChangeInterval(0))
	return progressbar.NewOptions64(cmp.Or(total, unknownTotal), options...)
}
