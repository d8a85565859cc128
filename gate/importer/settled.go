package importer

import "tuppence/models"

// markSettled keeps a feed from adding a line again when the file's line that it was taken for has left the feed's days.
func (p *importer) markSettled() {
	for i := range p.lines {
		if l := &p.lines[i]; l.open() && l.Day < p.file.SettledBefore {
			l.listed.Status = models.Known
		}
	}
}
