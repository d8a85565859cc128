package backup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"tuppence/bot/chat"
	"tuppence/bot/lang"
)

const (
	// partBytes is under Telegram's 50 MB, and small enough to hold in a small server's memory.
	partBytes  = 32 << 20
	sendWithin = 10 * time.Minute
	maxWaits   = 5
)

// send gives an encrypted backup to the one person in backup.send_to. It does not
// use the outbox, since that is in the database and each backup would then hold the one before.
func (s Scheduler) send(ctx context.Context, taken Info) error {
	file, err := os.Open(taken.Path)
	if err != nil {
		return fmt.Errorf("open the backup: %w", err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	in := bufio.NewReader(file)
	if !begins(in, ageFamily) {
		return errors.New("the backup is not encrypted, so it stays here")
	}
	to, err := s.Adapter.DirectChat(ctx, s.Dir.SendTo)
	if err != nil {
		return fmt.Errorf("open a direct chat: %w", err)
	}
	words, size := lang.For(lang.English), info.Size()
	parts, buffer := int((size+partBytes-1)/partBytes), make([]byte, min(size, partBytes))
	for part := 1; part <= parts; part++ {
		reply := chat.Say(words.Say("backup.caption"))
		reply.File = &chat.File{Name: filepath.Base(taken.Path), Data: buffer[:min(size-int64(part-1)*partBytes, partBytes)]}
		if _, err := io.ReadFull(in, reply.File.Data); err != nil {
			return err
		}
		if parts > 1 {
			reply.File.Name += fmt.Sprintf(".%03d", part)
			reply.Add(words.Say("backup.part", chat.Text(strconv.Itoa(part)), chat.Text(strconv.Itoa(parts))))
		}
		if err := s.deliver(ctx, chat.Outgoing{Chat: to, Reply: reply}); err != nil {
			return fmt.Errorf("send part %d of %d: %w", part, parts, err)
		}
	}
	s.Log.Info("sent the nightly backup", "parts", parts)
	return nil
}

// deliver waits when the platform says so, since starting again from the first part would meet the same limit.
func (s Scheduler) deliver(ctx context.Context, out chat.Outgoing) error {
	ctx, cancel := context.WithTimeout(ctx, sendWithin)
	defer cancel()
	for waits := 0; ; waits++ {
		_, err := s.Adapter.Send(ctx, out)
		wait, told := errors.AsType[*chat.WaitError](err)
		if !told || waits == maxWaits {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(wait.For):
		}
	}
}
