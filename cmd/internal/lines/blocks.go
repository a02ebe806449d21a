package lines

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	mostLinesPerBlock = 4096
	// usualLongestLine is far longer than any two words.
	usualLongestLine = 32 << 10
	bufferSize       = 8 * usualLongestLine
)

// Overlong is what is answered in place of a line that was too long to keep.
const Overlong = "(an overlong line: …)"

// A block is some whole lines.
type block struct {
	text      string
	firstLine int
	hasHeader bool
}

// readBlocks emits the whole lines that have arrived, without waiting for more.
func readBlocks(input io.Reader, splitter blockSplitter, emit func(block) error) error {
	input, err := asUTF8(input)
	if errors.Is(err, io.EOF) {
		return nil
	}
	if err != nil {
		return err
	}
	scanner := bufio.NewScanner(input)
	scanner.Buffer(make([]byte, bufferSize), max(bufferSize, 2*splitter.longestLine))
	scanner.Split(splitter.split)
	nextLine := 1
	for scanner.Scan() {
		if err := emit(block{text: scanner.Text(), firstLine: nextLine}); err != nil {
			return err
		}
		nextLine += bytes.Count(scanner.Bytes(), []byte("\n"))
	}
	return scanner.Err()
}

type blockSplitter struct {
	linesPerBlock int
	longestLine   int
	linesSeen     int
	// skipping is set while the rest of an overlong line is passed over.
	skipping bool
}

// split is a [bufio.SplitFunc].
func (s *blockSplitter) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	// Blocks grow with the input, so that a short one is shared among the workers too.
	wanted := min(s.linesPerBlock, 32+s.linesSeen/16)
	if s.skipping {
		wanted = 1
	}
	for range wanted {
		end := bytes.IndexByte(data[advance:], '\n')
		if end < 0 {
			break
		}
		advance += end + 1
		s.linesSeen++
	}
	if advance == 0 && atEOF {
		advance = len(data)
	}
	switch {
	case s.skipping && (advance > 0 || atEOF):
		s.skipping = false
		return advance, []byte(Overlong + "\n"), nil
	case advance > 0:
		return advance, data[:advance], nil
	case len(data) > s.longestLine:
		s.skipping = true
		return len(data), nil, nil
	default:
		return 0, nil, nil
	}
}

// cancellable returns a reader of the same bytes, whose reads end when the context does.
func cancellable(ctx context.Context, input io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		// Hiding a file's own WriteTo makes the copy use this buffer, and not a small one.
		_, err := io.CopyBuffer(writer, struct{ io.Reader }{input}, make([]byte, bufferSize))
		writer.CloseWithError(err)
	}()
	return reader
}

// asUTF8 decodes UTF-16 with a byte-order mark, as PowerShell writes it. Other input
// bypasses the decoder, which would hold back a first line of under three bytes.
func asUTF8(input io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(input)
	first, err := buffered.Peek(1)
	if err != nil || first[0] < 0xfe {
		return buffered, err
	}
	return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)), nil
}
