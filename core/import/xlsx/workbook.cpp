#include "core/import/xlsx/workbook.h"

#include "core/import/refusal.h"
#include "core/import/xlsx/xml_parser.h"

#include <QDir>

#include <map>

namespace kedge::importing {
namespace {

constexpr const char* workbookMember = "xl/workbook.xml";

using ElementVisitor = std::function<void(std::string_view element, XmlParser::Attributes attributes)>;

void visitElements(const ZipArchive& archive, const QString& member, const QString& name,
                   const ElementVisitor& visit)
{
    class Visiting final : public XmlParser {
    public:
        Visiting(std::unique_ptr<ByteStream> xml, const QString& file, const ElementVisitor& visitor)
            : XmlParser(std::move(xml), file), visit_(visitor)
        {
        }

    private:
        void begin(std::string_view element, Attributes attributes) override { visit_(element, attributes); }

        const ElementVisitor& visit_;
    };
    Visiting(archive.open(member), name, visit).parseAll();
}

std::vector<CellFormat> readFormats(const ZipArchive& archive, const QString& member, const QString& name)
{
    std::map<int, CellFormat> custom;
    std::vector<CellFormat> formats;
    bool isInCellFormats = false;
    visitElements(archive, member, name, [&](std::string_view element, XmlParser::Attributes attributes) {
        const int id = toQString(attributes["numFmtId"]).toInt();
        if (element == "cellXfs" || element == "cellStyleXfs")
            isInCellFormats = element == "cellXfs";
        else if (element == "numFmt" && formats.empty()) // Later ones belong to conditional formats.
            custom[id] = CellFormat::of(attributes["formatCode"]);
        else if (element == "xf" && isInCellFormats)
            formats.push_back(custom.contains(id) ? custom[id] : CellFormat::builtIn(id));
    });
    return formats;
}

} // namespace

bool Workbook::isOne(const ZipArchive& archive)
{
    return archive.has(workbookMember);
}

Workbook::Workbook(ZipArchive archive, QString name) : archive_(std::move(archive)), name_(std::move(name))
{
    std::map<std::string, QString, std::less<>> worksheets;
    visitElements(archive_, "xl/_rels/workbook.xml.rels", name_,
                  [&](std::string_view /*element*/, XmlParser::Attributes attributes) {
                      const QString target = toQString(attributes["Target"]);
                      const QString member =
                          QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : "xl/" + target);
                      const std::string_view type = attributes["Type"];
                      if (type.ends_with("/worksheet"))
                          worksheets.emplace(attributes["Id"], member);
                      else if (type.ends_with("/styles"))
                          stylesMember_ = member;
                      else if (type.ends_with("/sharedStrings"))
                          stringsMember_ = member;
                  });
    visitElements(
        archive_, workbookMember, name_, [&](std::string_view element, XmlParser::Attributes attributes) {
            if (element == "sheet") {
                const std::string_view state = attributes["state"];
                sheets_.push_back({toQString(attributes["name"]), worksheets[std::string(attributes["id"])],
                                   !state.empty() && state != "visible"});
            } else if (element == "workbookPr" &&
                       (attributes["date1904"] == "1" || attributes["date1904"] == "true")) {
                context_.dateSystem = DateSystem::From1904;
            }
        });
}

QStringList Workbook::sheetNames() const
{
    QStringList names;
    for (const Sheet& each : sheets_)
        names << each.name;
    return names;
}

QString Workbook::chooseMember(const QString& sheet)
{
    std::vector<Sheet> candidates = sheets_;
    std::erase_if(candidates, [](const Sheet& each) { return each.member.isEmpty(); });
    const auto namesOfCandidates = [&] {
        QStringList names;
        for (const Sheet& each : candidates)
            names << each.name;
        return names;
    };
    if (candidates.empty())
        refuseFile(name_, Tr::tr("the workbook has no sheet of cells."));
    if (!sheet.isEmpty()) {
        const auto named = std::ranges::find(candidates, columnKey(sheet),
                                             [](const Sheet& each) { return columnKey(each.name); });
        if (named == candidates.end())
            refuseChoice(name_, Tr::tr("there is no sheet %1.").arg(quoted(sheet)), "sheet",
                         namesOfCandidates());
        return named->member;
    }

    const QString first = candidates.front().member;
    if (candidates.size() > 1)
        std::erase_if(candidates, [&](const Sheet& each) {
            return each.isHidden || !hasFilledCell(archive_.open(each.member), name_);
        });
    if (candidates.size() > 1)
        refuseChoice(name_, Tr::tr("several sheets are filled."), "sheet", namesOfCandidates());
    return candidates.empty() ? first : candidates.front().member;
}

void Workbook::prepare(const QString& sheet)
{
    const QString member = chooseMember(sheet);
    if (archive_.has(stylesMember_))
        context_.formats = readFormats(archive_, stylesMember_, name_);
    if (archive_.has(stringsMember_))
        context_.strings.read(archive_.open(stringsMember_), name_);
    context_.merges = findMergedCells(*archive_.open(member));
    member_ = member;
}

std::unique_ptr<RowReader> Workbook::read(const QString& sheet)
{
    if (!member_)
        prepare(sheet);
    return readSheet(archive_.open(*member_), name_, context_);
}

} // namespace kedge::importing
