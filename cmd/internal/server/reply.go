package server

import (
	"context"
	"fmt"
	"net/http"
	"strconv"

	"golang.org/x/sync/semaphore"
)

// chunkSize is the unit in which a reply takes memory. Its first chunk is not
// counted, so a short answer never waits for long ones to be read.
const chunkSize = 16 << 10

// A replyBuffer holds a reply until it is known to be whole, and then until its
// client has read it. It stops the work of one that is too large or too late.
type replyBuffer struct {
	ctx  context.Context
	most int
	// budget is shared by all replies. Each chunk after the first holds some of it.
	budget *semaphore.Weighted

	chunks [][]byte
	size   int
}

func (b *replyBuffer) Write(p []byte) (int, error) {
	if b.size+len(p) > b.most {
		return 0, fmt.Errorf("the reply would be larger than the limit of %d bytes; ask for less", b.most)
	}
	for rest := p; len(rest) > 0; {
		if b.size == len(b.chunks)*chunkSize {
			if err := b.addChunk(); err != nil {
				return 0, err
			}
		}
		last := &b.chunks[len(b.chunks)-1]
		taken := min(len(rest), chunkSize-len(*last))
		*last = append(*last, rest[:taken]...)
		b.size += taken
		rest = rest[taken:]
	}
	return len(p), b.ctx.Err()
}

func (b *replyBuffer) addChunk() error {
	if len(b.chunks) == 0 {
		b.chunks = append(b.chunks, nil) // most replies are short, so this one grows as it needs to
		return nil
	}
	if !b.budget.TryAcquire(chunkSize) {
		return errBusy
	}
	b.chunks = append(b.chunks, make([]byte, 0, chunkSize))
	return nil
}

// discard empties the buffer, and gives back its share of the budget.
func (b *replyBuffer) discard() {
	if len(b.chunks) > 1 {
		b.budget.Release(int64((len(b.chunks) - 1) * chunkSize))
	}
	b.chunks = nil
	b.size = 0
}

func (b *replyBuffer) send(w http.ResponseWriter) {
	if len(b.chunks) > 1 {
		w.Header().Set("Content-Length", strconv.Itoa(b.size))
	}
	for _, chunk := range b.chunks {
		if _, err := w.Write(chunk); err != nil {
			return // the client has gone
		}
	}
}
