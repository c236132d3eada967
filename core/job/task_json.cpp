#include "core/job/task_json.h"

#include "core/base/tr.h"
#include "core/time/time_notation.h"

namespace kedge {

Task readTask(JsonReader& reader)
{
    Task task;
    task.command = reader.text("command").value_or(QString());
    task.directory = reader.text("directory").value_or(QString());
    const QJsonObject variables = reader.object("environment");
    for (auto each = variables.begin(); each != variables.end(); ++each) {
        if (!each->isString())
            reader.refuse("environment",
                          Tr::tr("Put the value of %1 in quotation marks.").arg(quoted(each.key())));
        task.variables.insert(each.key(), each->toString());
    }
    task.pythonEnvironment = reader.text("python").value_or(QString());
    task.timeout = reader.parsed("timeout", parseDuration);
    task.retries = reader.integer("retries").value_or(0);
    task.needsNetwork = reader.boolean("wait_for_network").value_or(false);
    task.needsMainsPower = reader.boolean("wait_for_power").value_or(false);
    task.failureCommand = reader.text("on_failure").value_or(QString());
    reader.within("import", [&](JsonReader& import) { task.import = readImportSpec(import); });
    return task;
}

QJsonObject toJson(const Task& task)
{
    QJsonObject variables;
    for (const auto& [name, value] : task.variables.asKeyValueRange())
        variables.insert(name, value);
    return withoutDefaults({{"command", task.command},
                            {"import", task.import ? toJson(*task.import) : QJsonObject()},
                            {"directory", task.directory},
                            {"environment", variables},
                            {"python", task.pythonEnvironment},
                            {"timeout", task.timeout ? toNotation(*task.timeout) : QString()},
                            {"retries", task.retries},
                            {"wait_for_network", task.needsNetwork},
                            {"wait_for_power", task.needsMainsPower},
                            {"on_failure", task.failureCommand}});
}

} // namespace kedge
