#include "app/importer/options.h"
#include "app/importer/output.h"
#include "app/terminal/terminal.h"
#include "core/base/application.h"
#include "core/base/tr.h"

#include <clocale>
#include <csignal>

namespace kedge::importing {
namespace {

volatile std::sig_atomic_t isAskedToStop = 0;

int carryOut(const Options& options)
{
    // Stopping by way of a refusal removes a half-written file, which dying would leave for the next run.
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        std::signal(number, [](int) { isAskedToStop = 1; });
    std::signal(SIGXFSZ, SIG_IGN);

    ProgressDisplay display(options.reportFile);
    ImportContext context = options.context;
    context.progress = [&](const ImportProgress& progress) {
        if (isAskedToStop != 0)
            throw Refusal{Tr::tr("Stopped on request."), {}};
        display.show(progress);
    };

    if (options.action == Options::Action::Load) {
        const ImportReport report = runImport(options.spec, context);
        display.finish(report);
        printReport(report, options.asJson);
        return report.refusal ? 1 : 0;
    }
    const ImportPreview preview = options.action == Options::Action::Preview
                                      ? previewImport(options.spec, context)
                                      : previewDestination(options.spec, context);
    display.clear();
    printPreview(preview, options.asJson);
    return preview.refusal ? 1 : 0;
}

} // namespace
} // namespace kedge::importing

int main(int argc, char* argv[])
{
    using namespace kedge;

    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    setUpApplication();
    // Qt has taken on the user's locale, and libxlsxwriter would write its decimal comma into workbooks.
    std::setlocale(LC_NUMERIC, "C");

    const auto options = importing::parseOptions(argc, argv);
    if (!options) {
        terminal::say(options.error().message);
        return 2;
    }
    return *options ? importing::carryOut(**options) : 0;
}
