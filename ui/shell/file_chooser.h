#pragma once

#include "ui/widgets/file_chooser.h"
