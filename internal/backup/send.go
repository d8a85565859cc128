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

// send gives an encrypted backup to the one person in backup.send_to. It goes
// past the outbox, which would put each backup into the next.
func (k Scheduler) send(ctx context.Context, shelved Info) error {
	file, err := os.Open(shelved.Path)
	if err != nil {
		return err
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
	to, err := k.Adapter.DirectChat(ctx, k.Dir.SendTo)
	if err != nil {
		return err
	}
	words, size := lang.For(lang.English), info.Size()
	parts, buffer := int((size+partBytes-1)/partBytes), make([]byte, min(size, partBytes))
	for part := 1; part <= parts; part++ {
		reply := chat.Say(words.Say("backup.caption"))
		reply.File = &chat.File{Name: filepath.Base(shelved.Path), Data: buffer[:min(size-int64(part-1)*partBytes, partBytes)]}
		if _, err := io.ReadFull(in, reply.File.Data); err != nil {
			return err
		}
		if parts > 1 {
			reply.File.Name += fmt.Sprintf(".%03d", part)
			reply.Add(words.Say("backup.part", chat.Text(strconv.Itoa(part)), chat.Text(strconv.Itoa(parts))))
		}
		if err := k.deliver(ctx, chat.Outgoing{Chat: to, Reply: reply}); err != nil {
			return err
		}
	}
	k.Log.Info("sent the nightly backup", "parts", parts)
	return nil
}

// deliver waits when the platform says so, since starting again from the first part would meet the same limit.
func (k Scheduler) deliver(ctx context.Context, out chat.Outgoing) error {
	ctx, cancel := context.WithTimeout(ctx, sendWithin)
	defer cancel()
	for waits := 0; ; waits++ {
		_, err := k.Adapter.Send(ctx, out)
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
