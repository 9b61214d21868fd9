#include "core/games/puzzle/formats/slc.h"

#include "core/formats/parsing/messages.h"
#include "core/formats/parsing/read_budget.h"
#include "core/formats/parsing/xml_text.h"
#include "core/games/puzzle/formats/sokoban_board.h"
#include "core/games/puzzle/formats/sokoban_collection.h"

#include <QXmlStreamReader>

namespace lc::puzzle {

using namespace formats;

namespace {

constexpr QStringView slcRoot = u"SokobanLevels";

bool holdsSlc(QStringView text) {
    const qsizetype root = startOfXmlRoot(text);
    return root >= 0 && text.sliced(root + 1).startsWith(slcRoot, Qt::CaseInsensitive);
}

class SlcReader {
public:
    explicit SlcReader(QStringView text)
        : m_text(text), m_root(startOfXmlRoot(text)), m_xml(text.sliced(m_root).toString()) {
        m_xml.setNamespaceProcessing(false);
    }

    Result<ReadContents> read() {
        m_xml.readNextStartElement();
        readChildren(1);
        if (m_xml.hasError())
            return xmlError(m_text, m_root, slcRoot.toString(), m_xml);
        if (m_boards.isEmpty())
            return fileHoldsNoLevel(FormatStrings::tr("It is a Sokoban collection without boards."));
        QList<SokobanEntry> entries;
        for (const WrittenBoard& board : std::as_const(m_boards))
            entries.append({{board.rows.begin(), board.rows.end()}, board.notes});
        return readSokobanCollection(Format::Slc, m_collection, entries);
    }

private:
    bool isAt(QStringView name) const { return m_xml.qualifiedName().compare(name, Qt::CaseInsensitive) == 0; }

    QString attribute(QStringView name) const {
        for (const QXmlStreamAttribute& one : m_xml.attributes()) {
            if (one.qualifiedName().compare(name, Qt::CaseInsensitive) == 0)
                return one.value().trimmed().toString();
        }
        return {};
    }

    /// `board` is the one whose element this is or lies in.
    void readChildren(int depth, WrittenBoard* board = nullptr) {
        if (depth > limits::maxNesting)
            m_xml.raiseError(nestedTooDeep().message);
        while (!m_xml.hasError() && m_xml.readNextStartElement()) {
            if ((m_structures += 1 + m_xml.attributes().size()) > ReadBudget::maxStructures)
                m_xml.raiseError(tooManyXmlParts().message);
            else if (board && isAt(u"L"))
                board->rows.append(m_xml.readElementText());
            else if (depth == 1 && isAt(u"Title"))
                m_collection.title = m_xml.readElementText().simplified();
            else if (!board && isAt(u"Level"))
                readBoard(depth + 1);
            else
                readOther(depth + 1, board);
        }
    }

    void readBoard(int depth) {
        WrittenBoard board{.notes = {.title = attribute(u"Id"), .author = attribute(u"Copyright")}};
        if (board.notes.author.isEmpty())
            board.notes.author = m_author;
        readChildren(depth, &board);
        m_boards.append(board);
        if (m_boards.size() > maxSokobanBoards)
            m_xml.raiseError(tooManyBoards().message);
    }

    void readOther(int depth, WrittenBoard* board) {
        if (isAt(u"LevelCollection"))
            m_author = attribute(u"Copyright");
        readChildren(depth, board);
    }

    QStringView m_text;
    qsizetype m_root;
    QXmlStreamReader m_xml;
    qsizetype m_structures = 0;
    SokobanNotes m_collection;
    /// Of the LevelCollection that is being read.
    QString m_author;
    QList<WrittenBoard> m_boards;
};

QString withoutControls(QString text) {
    return text.removeIf([](QChar c) { return !fitsXml(c); });
}

QString creditOf(const WrittenBoard& board) {
    return withoutControls(board.notes.author.isEmpty() ? board.notes.copyright : board.notes.author);
}

QByteArray slcText(const QString& title, const QList<WrittenBoard>& boards) {
    QSize largest(0, 0);
    QString sharedCredit = creditOf(boards.first());
    for (const WrittenBoard& board : boards) {
        largest = largest.expandedTo(sizeOfRows(board.rows));
        if (creditOf(board) != sharedCredit)
            sharedCredit.clear();
    }
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement(slcRoot.toString());
    xml.writeTextElement("Title", withoutControls(title.simplified()));
    xml.writeStartElement("LevelCollection");
    xml.writeAttribute("Copyright", sharedCredit);
    xml.writeAttribute("MaxWidth", QString::number(largest.width()));
    xml.writeAttribute("MaxHeight", QString::number(largest.height()));
    for (const WrittenBoard& board : boards) {
        xml.writeStartElement("Level");
        xml.writeAttribute("Id", withoutControls(board.notes.title));
        xml.writeAttribute("Width", QString::number(sizeOfRows(board.rows).width()));
        xml.writeAttribute("Height", QString::number(board.rows.size()));
        if (creditOf(board) != sharedCredit)
            xml.writeAttribute("Copyright", creditOf(board));
        for (const QString& row : board.rows)
            xml.writeTextElement("L", row);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

class SlcFormat final : public TextFormat {
public:
    Format format() const override { return Format::Slc; }
    bool isIn(QStringView text, const TileMeanings& /*meanings*/) const override { return holdsSlc(text); }
    bool isWholeOf(QStringView text) const override { return text.trimmed().startsWith(u'<') && holdsSlc(text); }

    Result<ReadContents> read(QStringView text, const TileMeanings& /*meanings*/) const override {
        const Status attributes = checkXmlAttributes(text);
        return attributes ? SlcReader(text).read() : attributes.error();
    }

    Result<QByteArray> write(const QString& packName, const QList<Level>& levels) const override {
        const Result<QList<WrittenBoard>> boards = writtenBoards(levels);
        if (!boards)
            return boards.error();
        return slcText(packName.isEmpty() && levels.size() == 1 ? levels.first().name : packName, *boards);
    }

    QString lostInWriting(const Level& level) const override { return lostInSokoban(level, false); }
};

} // namespace

const TextFormat& slcFormat() {
    static const SlcFormat format;
    return format;
}

} // namespace lc::puzzle
