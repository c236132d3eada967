#pragma once

#include "core/job/json_reader.h"
#include "core/job/task.h"

// A task's keys in the job file. The store keeps tasks in the same form.
namespace kedge {

Task readTask(JsonReader& reader);
/// Leaves out what is at its default.
QJsonObject toJson(const Task& task);

} // namespace kedge
